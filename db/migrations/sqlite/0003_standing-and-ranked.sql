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
ALTER TABLE `goal_states` ADD `source` text DEFAULT 'code' NOT NULL;