CREATE TABLE `ranked_tallies` (
	`agent_id` text NOT NULL,
	`metric` text NOT NULL,
	`day` integer NOT NULL,
	`subject` text NOT NULL,
	`detail` text NOT NULL,
	`count` integer NOT NULL,
	`total` real NOT NULL,
	PRIMARY KEY(`agent_id`, `metric`, `subject`, `day`, `detail`),
	FOREIGN KEY (`agent_id`) REFERENCES `agents`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `ranked_tallies_by_count` ON `ranked_tallies` (`agent_id`,`metric`,`day`,`count`);--> statement-breakpoint
ALTER TABLE `goal_states` ADD `source` text DEFAULT 'code' NOT NULL;--> statement-breakpoint
-- Quotes inside a JSON string are escaped, so these match only the field.
UPDATE goal_states SET source = 'claim' WHERE state LIKE '%"source":"claim"%';--> statement-breakpoint
UPDATE goal_states SET source = 'model' WHERE state LIKE '%"source":"model"%';--> statement-breakpoint
DELETE FROM tallies WHERE metric = 'in_status';--> statement-breakpoint
INSERT INTO tallies (agent_id, metric, day, subject, detail, count, total)
SELECT agent_id, 'in_status', day, stage || '/' || goal, CASE WHEN source = 'code' THEN status ELSE status || ':unproven' END, count(*), 0
FROM goal_states GROUP BY 1, 3, 4, 5;--> statement-breakpoint
INSERT INTO ranked_tallies (agent_id, metric, day, subject, detail, count, total)
SELECT agent_id, 'note', day, subject, detail, count, total FROM tallies WHERE metric = 'figure' AND subject LIKE 'note:%';--> statement-breakpoint
DELETE FROM tallies WHERE metric = 'figure' AND subject LIKE 'note:%';--> statement-breakpoint
UPDATE subscribers SET search_text = replace(search_text, 'ς', 'σ') WHERE search_text LIKE '%ς%';
