CREATE TABLE `agent_tools` (
	`agent_id` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`tools` text NOT NULL,
	FOREIGN KEY (`agent_id`) REFERENCES `agents`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `agents` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text,
	`sample` integer NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `agents_name_unique` ON `agents` (`name`);--> statement-breakpoint
CREATE TABLE `chat_allowances` (
	`agent_id` text NOT NULL,
	`name` text NOT NULL,
	`ends_at` integer NOT NULL,
	`used` integer NOT NULL,
	PRIMARY KEY(`agent_id`, `name`, `ends_at`),
	FOREIGN KEY (`agent_id`) REFERENCES `agents`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `api_keys` (
	`id` text PRIMARY KEY NOT NULL,
	`agent_id` text,
	`name` text NOT NULL,
	`hash` text NOT NULL,
	`hint` text NOT NULL,
	`created_at` integer NOT NULL,
	`last_used_at` integer,
	FOREIGN KEY (`agent_id`) REFERENCES `agents`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `api_keys_hash_unique` ON `api_keys` (`hash`);--> statement-breakpoint
CREATE TABLE `cases` (
	`id` text PRIMARY KEY NOT NULL,
	`agent_id` text NOT NULL,
	`stage` text NOT NULL,
	`goal` text NOT NULL,
	`subscriber_id` text,
	`conversation_id` text,
	`is_reviewed` integer NOT NULL,
	`definition` text NOT NULL,
	FOREIGN KEY (`agent_id`) REFERENCES `agents`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`subscriber_id`) REFERENCES `subscribers`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`conversation_id`) REFERENCES `conversations`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `cases_by_agent` ON `cases` (`agent_id`,`id`);--> statement-breakpoint
CREATE INDEX `cases_by_subscriber` ON `cases` (`subscriber_id`) WHERE subscriber_id is not null;--> statement-breakpoint
CREATE INDEX `cases_by_conversation` ON `cases` (`conversation_id`) WHERE conversation_id is not null;--> statement-breakpoint
CREATE TABLE `chat_links` (
	`agent_id` text PRIMARY KEY NOT NULL,
	`token` text NOT NULL,
	`enabled` integer NOT NULL,
	`messages_per_minute` integer NOT NULL,
	`tokens_per_day` integer NOT NULL,
	FOREIGN KEY (`agent_id`) REFERENCES `agents`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `chat_links_token_unique` ON `chat_links` (`token`);--> statement-breakpoint
CREATE TABLE `conversations` (
	`id` text PRIMARY KEY NOT NULL,
	`agent_id` text NOT NULL,
	`external_id` text NOT NULL,
	`subscriber_id` text,
	`position` text,
	`handoff_id` text,
	`handoff` text,
	`model_failure` text,
	`revision` integer NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	FOREIGN KEY (`agent_id`) REFERENCES `agents`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`subscriber_id`) REFERENCES `subscribers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `conversations_by_name` ON `conversations` (`agent_id`,`external_id`);--> statement-breakpoint
CREATE INDEX `conversations_by_agent` ON `conversations` (`agent_id`,`id`);--> statement-breakpoint
CREATE INDEX `conversations_by_subscriber` ON `conversations` (`subscriber_id`,`id`);--> statement-breakpoint
CREATE INDEX `conversations_by_handoff` ON `conversations` (`agent_id`,`handoff_id`);--> statement-breakpoint
CREATE TABLE `credentials` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`account_id` text NOT NULL,
	`provider_id` text NOT NULL,
	`password` text,
	`access_token` text,
	`refresh_token` text,
	`id_token` text,
	`access_token_expires_at` integer,
	`refresh_token_expires_at` integer,
	`scope` text,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `owners`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `deliveries` (
	`id` text PRIMARY KEY NOT NULL,
	`agent_id` text NOT NULL,
	`subscriber_id` text,
	`conversation_id` text,
	`action` text NOT NULL,
	`event` text NOT NULL,
	`status` text NOT NULL,
	`due_at` integer NOT NULL,
	`failures` integer NOT NULL,
	`created_at` integer NOT NULL,
	`attempts` text NOT NULL,
	`payload` text NOT NULL,
	FOREIGN KEY (`agent_id`) REFERENCES `agents`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`subscriber_id`) REFERENCES `subscribers`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`conversation_id`) REFERENCES `conversations`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `deliveries_by_agent` ON `deliveries` (`agent_id`,`id`);--> statement-breakpoint
CREATE INDEX `deliveries_by_status` ON `deliveries` (`agent_id`,`status`,`id`);--> statement-breakpoint
CREATE INDEX `deliveries_by_action` ON `deliveries` (`agent_id`,`action`,`id`);--> statement-breakpoint
CREATE INDEX `deliveries_by_action_and_status` ON `deliveries` (`agent_id`,`action`,`status`,`id`);--> statement-breakpoint
CREATE INDEX `deliveries_by_due_time` ON `deliveries` (`agent_id`,`action`,`status`,`due_at`,`id`);--> statement-breakpoint
CREATE INDEX `deliveries_by_subscriber` ON `deliveries` (`subscriber_id`,`action`,`created_at`);--> statement-breakpoint
CREATE INDEX `deliveries_by_conversation` ON `deliveries` (`conversation_id`,`action`,`created_at`);--> statement-breakpoint
CREATE INDEX `deliveries_ended` ON `deliveries` (`due_at`) WHERE status <> 'pending';--> statement-breakpoint
CREATE TABLE `event_sections` (
	`agent_id` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`actions` text NOT NULL,
	FOREIGN KEY (`agent_id`) REFERENCES `agents`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `facts` (
	`id` integer PRIMARY KEY NOT NULL,
	`agent_id` text NOT NULL,
	`subject` text NOT NULL,
	`predicate` text NOT NULL,
	`object` text NOT NULL,
	`subject_key` text NOT NULL,
	`predicate_key` text NOT NULL,
	`object_key` text NOT NULL,
	`digest` text NOT NULL,
	FOREIGN KEY (`agent_id`) REFERENCES `agents`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `facts_by_digest` ON `facts` (`agent_id`,`digest`);--> statement-breakpoint
CREATE INDEX `facts_by_age` ON `facts` (`agent_id`,`id`);--> statement-breakpoint
CREATE INDEX `facts_by_subject` ON `facts` (`agent_id`,`subject_key`,`id`);--> statement-breakpoint
CREATE INDEX `facts_by_predicate` ON `facts` (`agent_id`,`predicate_key`,`id`);--> statement-breakpoint
CREATE TABLE `figure_members` (
	`subscriber_id` text NOT NULL,
	`figure` text NOT NULL,
	`day` integer NOT NULL,
	`agent_id` text NOT NULL,
	`note` text,
	PRIMARY KEY(`subscriber_id`, `figure`, `day`),
	FOREIGN KEY (`subscriber_id`) REFERENCES `subscribers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `figure_members_by_figure` ON `figure_members` (`agent_id`,`figure`,`day`,`subscriber_id`);--> statement-breakpoint
CREATE TABLE `gate_replies` (
	`id` text PRIMARY KEY NOT NULL,
	`subscriber_id` text,
	`request_digest` text NOT NULL,
	`expires_at` integer NOT NULL,
	`reply` text NOT NULL,
	FOREIGN KEY (`subscriber_id`) REFERENCES `subscribers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `gate_replies_by_subscriber` ON `gate_replies` (`subscriber_id`);--> statement-breakpoint
CREATE INDEX `gate_replies_by_expiry` ON `gate_replies` (`expires_at`);--> statement-breakpoint
CREATE TABLE `goal_states` (
	`subscriber_id` text NOT NULL,
	`stage` text NOT NULL,
	`goal` text NOT NULL,
	`agent_id` text NOT NULL,
	`status` text NOT NULL,
	`day` integer NOT NULL,
	`state` text NOT NULL,
	PRIMARY KEY(`subscriber_id`, `stage`, `goal`),
	FOREIGN KEY (`subscriber_id`) REFERENCES `subscribers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `goal_states_by_status` ON `goal_states` (`agent_id`,`stage`,`goal`,`status`,`subscriber_id`,`day`);--> statement-breakpoint
CREATE TABLE `import_batches` (
	`import_id` text NOT NULL,
	`number` integer NOT NULL,
	`records` text NOT NULL,
	PRIMARY KEY(`import_id`, `number`),
	FOREIGN KEY (`import_id`) REFERENCES `imports`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `import_errors` (
	`id` integer PRIMARY KEY NOT NULL,
	`import_id` text NOT NULL,
	`line` integer NOT NULL,
	`message` text NOT NULL,
	FOREIGN KEY (`import_id`) REFERENCES `imports`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `import_errors_by_import` ON `import_errors` (`import_id`,`id`);--> statement-breakpoint
CREATE TABLE `imports` (
	`id` text PRIMARY KEY NOT NULL,
	`agent_id` text NOT NULL,
	`status` text NOT NULL,
	`failure` text,
	`replace` integer NOT NULL,
	`total` integer DEFAULT 0 NOT NULL,
	`processed` integer DEFAULT 0 NOT NULL,
	`accepted` integer DEFAULT 0 NOT NULL,
	`rejected` integer DEFAULT 0 NOT NULL,
	`error_count` integer DEFAULT 0 NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`agent_id`) REFERENCES `agents`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `imports_by_agent` ON `imports` (`agent_id`,`id`);--> statement-breakpoint
CREATE TABLE `installation` (
	`id` integer PRIMARY KEY NOT NULL,
	`key_digest` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `invitations` (
	`id` text PRIMARY KEY NOT NULL,
	`token_hash` text NOT NULL,
	`email` text,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `invitations_tokenHash_unique` ON `invitations` (`token_hash`);--> statement-breakpoint
CREATE TABLE `jobs` (
	`id` text PRIMARY KEY NOT NULL,
	`key` text,
	`kind` text NOT NULL,
	`lane` text,
	`run_at` integer NOT NULL,
	`failures` integer NOT NULL,
	`payload` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `jobs_key_unique` ON `jobs` (`key`);--> statement-breakpoint
CREATE INDEX `jobs_by_time` ON `jobs` (`run_at`,`id`);--> statement-breakpoint
CREATE TABLE `memories` (
	`subscriber_id` text PRIMARY KEY NOT NULL,
	`revision` integer NOT NULL,
	`data` text NOT NULL,
	FOREIGN KEY (`subscriber_id`) REFERENCES `subscribers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `messages` (
	`id` integer PRIMARY KEY NOT NULL,
	`conversation_id` text NOT NULL,
	`created_at` integer NOT NULL,
	`message` text NOT NULL,
	FOREIGN KEY (`conversation_id`) REFERENCES `conversations`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `messages_by_conversation` ON `messages` (`conversation_id`,`id`);--> statement-breakpoint
CREATE TABLE `model_prices` (
	`model` text PRIMARY KEY NOT NULL,
	`input` real NOT NULL,
	`output` real NOT NULL
);
--> statement-breakpoint
CREATE TABLE `model_settings` (
	`id` integer PRIMARY KEY NOT NULL,
	`provider` text NOT NULL,
	`base_url` text NOT NULL,
	`sealed_key` text,
	`model` text NOT NULL,
	`judge_model` text
);
--> statement-breakpoint
CREATE TABLE `notes` (
	`id` integer PRIMARY KEY NOT NULL,
	`subscriber_id` text NOT NULL,
	`text` text NOT NULL,
	`words` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`subscriber_id`) REFERENCES `subscribers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `notes_by_subscriber` ON `notes` (`subscriber_id`,`id`);--> statement-breakpoint
CREATE TABLE `owners` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`email` text NOT NULL,
	`email_verified` integer NOT NULL,
	`image` text,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `owners_email_unique` ON `owners` (`email`);--> statement-breakpoint
CREATE TABLE `purpose_versions` (
	`agent_id` text NOT NULL,
	`version` integer NOT NULL,
	`author` text NOT NULL,
	`route` text NOT NULL,
	`created_at` integer NOT NULL,
	`purpose` text NOT NULL,
	PRIMARY KEY(`agent_id`, `version`),
	FOREIGN KEY (`agent_id`) REFERENCES `agents`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `run_parts` (
	`id` text PRIMARY KEY NOT NULL,
	`agent_id` text NOT NULL,
	`subscriber_id` text,
	`conversation_id` text,
	`day` integer NOT NULL,
	`text` text NOT NULL,
	FOREIGN KEY (`agent_id`) REFERENCES `agents`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`subscriber_id`) REFERENCES `subscribers`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`conversation_id`) REFERENCES `conversations`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `run_parts_by_day` ON `run_parts` (`agent_id`,`day`);--> statement-breakpoint
CREATE INDEX `run_parts_by_subscriber` ON `run_parts` (`subscriber_id`) WHERE subscriber_id is not null;--> statement-breakpoint
CREATE INDEX `run_parts_by_conversation` ON `run_parts` (`conversation_id`) WHERE conversation_id is not null;--> statement-breakpoint
CREATE TABLE `runs` (
	`agent_id` text NOT NULL,
	`id` text NOT NULL,
	`stage` text NOT NULL,
	`goal` text NOT NULL,
	`outcome` text NOT NULL,
	`subscriber_id` text,
	`conversation_id` text,
	`at` integer NOT NULL,
	`recording` text NOT NULL,
	PRIMARY KEY(`agent_id`, `id`, `stage`, `goal`, `outcome`),
	FOREIGN KEY (`agent_id`) REFERENCES `agents`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`subscriber_id`) REFERENCES `subscribers`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`conversation_id`) REFERENCES `conversations`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `runs_by_subscriber` ON `runs` (`subscriber_id`) WHERE subscriber_id is not null;--> statement-breakpoint
CREATE INDEX `runs_by_conversation` ON `runs` (`conversation_id`) WHERE conversation_id is not null;--> statement-breakpoint
CREATE TABLE `search_services` (
	`provider` text PRIMARY KEY NOT NULL,
	`url` text NOT NULL,
	`sealed_key` text
);
--> statement-breakpoint
CREATE TABLE `secrets` (
	`agent_id` text NOT NULL,
	`name` text NOT NULL,
	`hosts` text NOT NULL,
	`sealed_value` text NOT NULL,
	`updated_at` integer NOT NULL,
	PRIMARY KEY(`agent_id`, `name`),
	FOREIGN KEY (`agent_id`) REFERENCES `agents`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `session_entries` (
	`id` integer PRIMARY KEY NOT NULL,
	`session_id` text NOT NULL,
	`kind` text NOT NULL,
	`turn_id` integer,
	`goal_id` integer,
	`message` text NOT NULL,
	`verdict` text,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`session_id`) REFERENCES `sessions`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `session_entries_by_session` ON `session_entries` (`session_id`,`id`);--> statement-breakpoint
CREATE INDEX `session_entries_by_turn` ON `session_entries` (`session_id`,`turn_id`,`id`);--> statement-breakpoint
CREATE INDEX `session_entries_by_goal` ON `session_entries` (`session_id`,`goal_id`,`id`);--> statement-breakpoint
CREATE TABLE `sessions` (
	`id` text PRIMARY KEY NOT NULL,
	`agent_id` text NOT NULL,
	`title` text,
	`folder` text,
	`allowed_hosts` text NOT NULL,
	`state` text NOT NULL,
	`revision` integer NOT NULL,
	`live_task_id` integer,
	`draft` text DEFAULT '' NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`agent_id`) REFERENCES `agents`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `sessions_by_agent` ON `sessions` (`agent_id`,`id`);--> statement-breakpoint
CREATE TABLE `sign_in_attempts` (
	`id` text PRIMARY KEY NOT NULL,
	`key` text NOT NULL,
	`count` integer NOT NULL,
	`last_request` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `sign_in_attempts_key_unique` ON `sign_in_attempts` (`key`);--> statement-breakpoint
CREATE TABLE `sign_ins` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`token` text NOT NULL,
	`expires_at` integer NOT NULL,
	`ip_address` text,
	`user_agent` text,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `owners`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `sign_ins_token_unique` ON `sign_ins` (`token`);--> statement-breakpoint
CREATE INDEX `sign_ins_by_owner` ON `sign_ins` (`user_id`);--> statement-breakpoint
CREATE TABLE `signing_secrets` (
	`agent_id` text NOT NULL,
	`origin` text NOT NULL,
	`sealed` text NOT NULL,
	`sealed_previous` text,
	`created_at` integer NOT NULL,
	PRIMARY KEY(`agent_id`, `origin`),
	FOREIGN KEY (`agent_id`) REFERENCES `agents`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `skills` (
	`agent_id` text NOT NULL,
	`name` text NOT NULL,
	`description` text NOT NULL,
	`prompt` text NOT NULL,
	PRIMARY KEY(`agent_id`, `name`),
	FOREIGN KEY (`agent_id`) REFERENCES `agents`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `subscribers` (
	`id` text PRIMARY KEY NOT NULL,
	`agent_id` text NOT NULL,
	`external_id` text NOT NULL,
	`search_text` text NOT NULL,
	`place` text NOT NULL,
	`position` text NOT NULL,
	`revision` integer NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	FOREIGN KEY (`agent_id`) REFERENCES `agents`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `subscribers_by_name` ON `subscribers` (`agent_id`,`search_text`,`external_id`);--> statement-breakpoint
CREATE INDEX `subscribers_by_age` ON `subscribers` (`agent_id`,`id`);--> statement-breakpoint
CREATE INDEX `subscribers_by_place` ON `subscribers` (`agent_id`,`place`,`id`);--> statement-breakpoint
CREATE TABLE `tallies` (
	`agent_id` text NOT NULL,
	`metric` text NOT NULL,
	`day` integer NOT NULL,
	`subject` text NOT NULL,
	`detail` text NOT NULL,
	`count` integer NOT NULL,
	`total` real NOT NULL,
	PRIMARY KEY(`agent_id`, `metric`, `day`, `subject`, `detail`),
	FOREIGN KEY (`agent_id`) REFERENCES `agents`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `timeline` (
	`id` integer PRIMARY KEY NOT NULL,
	`subscriber_id` text NOT NULL,
	`agent_id` text NOT NULL,
	`kind` text NOT NULL,
	`at` integer NOT NULL,
	`entry` text NOT NULL,
	FOREIGN KEY (`subscriber_id`) REFERENCES `subscribers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `timeline_by_subscriber` ON `timeline` (`subscriber_id`,`id`);--> statement-breakpoint
CREATE INDEX `timeline_rejections` ON `timeline` (`agent_id`,`id`) WHERE kind = 'rejected';--> statement-breakpoint
CREATE TABLE `turns` (
	`conversation_id` text PRIMARY KEY NOT NULL,
	`subscriber_id` text,
	`holder` text NOT NULL,
	`phase` text NOT NULL,
	`held_until` integer NOT NULL,
	FOREIGN KEY (`conversation_id`) REFERENCES `conversations`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`subscriber_id`) REFERENCES `subscribers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `turns_by_subscriber` ON `turns` (`subscriber_id`);--> statement-breakpoint
CREATE TABLE `verifications` (
	`id` text PRIMARY KEY NOT NULL,
	`identifier` text NOT NULL,
	`value` text NOT NULL,
	`expires_at` integer NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `visitor_audits` (
	`id` integer PRIMARY KEY NOT NULL,
	`conversation_id` text NOT NULL,
	`created_at` integer NOT NULL,
	`audit` text NOT NULL,
	FOREIGN KEY (`conversation_id`) REFERENCES `conversations`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `visitor_audits_by_conversation` ON `visitor_audits` (`conversation_id`,`id`);