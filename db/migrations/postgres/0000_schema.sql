CREATE TABLE "agent_tools" (
	"agent_id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"version" bigint NOT NULL,
	"tools" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "agents" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"name" text COLLATE "C",
	"sample" boolean NOT NULL,
	"created_at" bigint NOT NULL,
	CONSTRAINT "agents_name_unique" UNIQUE("name")
);
--> statement-breakpoint
CREATE TABLE "chat_allowances" (
	"agent_id" text COLLATE "C" NOT NULL,
	"name" text COLLATE "C" NOT NULL,
	"ends_at" bigint NOT NULL,
	"used" bigint NOT NULL,
	CONSTRAINT "chat_allowances_agent_id_name_ends_at_pk" PRIMARY KEY("agent_id","name","ends_at")
);
--> statement-breakpoint
CREATE TABLE "api_keys" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"agent_id" text COLLATE "C",
	"name" text COLLATE "C" NOT NULL,
	"hash" text COLLATE "C" NOT NULL,
	"hint" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL,
	"last_used_at" bigint,
	CONSTRAINT "api_keys_hash_unique" UNIQUE("hash")
);
--> statement-breakpoint
CREATE TABLE "cases" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"agent_id" text COLLATE "C" NOT NULL,
	"stage" text COLLATE "C" NOT NULL,
	"goal" text COLLATE "C" NOT NULL,
	"subscriber_id" text COLLATE "C",
	"conversation_id" text COLLATE "C",
	"is_reviewed" boolean NOT NULL,
	"definition" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "chat_links" (
	"agent_id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"token" text COLLATE "C" NOT NULL,
	"enabled" boolean NOT NULL,
	"messages_per_minute" bigint NOT NULL,
	"tokens_per_day" bigint NOT NULL,
	CONSTRAINT "chat_links_token_unique" UNIQUE("token")
);
--> statement-breakpoint
CREATE TABLE "conversations" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"agent_id" text COLLATE "C" NOT NULL,
	"external_id" text COLLATE "C" NOT NULL,
	"subscriber_id" text COLLATE "C",
	"position" text,
	"handoff_id" text COLLATE "C",
	"handoff" text,
	"model_failure" text COLLATE "C",
	"revision" bigint NOT NULL,
	"created_at" bigint NOT NULL,
	"updated_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "credentials" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"user_id" text COLLATE "C" NOT NULL,
	"account_id" text COLLATE "C" NOT NULL,
	"provider_id" text COLLATE "C" NOT NULL,
	"password" text COLLATE "C",
	"access_token" text COLLATE "C",
	"refresh_token" text COLLATE "C",
	"id_token" text COLLATE "C",
	"access_token_expires_at" timestamp with time zone,
	"refresh_token_expires_at" timestamp with time zone,
	"scope" text COLLATE "C",
	"created_at" timestamp with time zone NOT NULL,
	"updated_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "deliveries" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"agent_id" text COLLATE "C" NOT NULL,
	"subscriber_id" text COLLATE "C",
	"conversation_id" text COLLATE "C",
	"action" text COLLATE "C" NOT NULL,
	"event" text COLLATE "C" NOT NULL,
	"status" text COLLATE "C" NOT NULL,
	"due_at" bigint NOT NULL,
	"failures" bigint NOT NULL,
	"created_at" bigint NOT NULL,
	"attempts" text NOT NULL,
	"payload" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "event_sections" (
	"agent_id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"version" bigint NOT NULL,
	"actions" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "facts" (
	"id" bigserial PRIMARY KEY NOT NULL,
	"agent_id" text COLLATE "C" NOT NULL,
	"subject" text COLLATE "C" NOT NULL,
	"predicate" text COLLATE "C" NOT NULL,
	"object" text COLLATE "C" NOT NULL,
	"subject_key" text COLLATE "C" NOT NULL,
	"predicate_key" text COLLATE "C" NOT NULL,
	"object_key" text COLLATE "C" NOT NULL,
	"digest" text COLLATE "C" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "figure_members" (
	"subscriber_id" text COLLATE "C" NOT NULL,
	"figure" text COLLATE "C" NOT NULL,
	"day" bigint NOT NULL,
	"agent_id" text COLLATE "C" NOT NULL,
	"note" text COLLATE "C",
	CONSTRAINT "figure_members_subscriber_id_figure_day_pk" PRIMARY KEY("subscriber_id","figure","day")
);
--> statement-breakpoint
CREATE TABLE "gate_replies" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"subscriber_id" text COLLATE "C",
	"request_digest" text COLLATE "C" NOT NULL,
	"expires_at" bigint NOT NULL,
	"reply" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "goal_states" (
	"subscriber_id" text COLLATE "C" NOT NULL,
	"stage" text COLLATE "C" NOT NULL,
	"goal" text COLLATE "C" NOT NULL,
	"agent_id" text COLLATE "C" NOT NULL,
	"status" text COLLATE "C" NOT NULL,
	"day" bigint NOT NULL,
	"state" text NOT NULL,
	CONSTRAINT "goal_states_subscriber_id_stage_goal_pk" PRIMARY KEY("subscriber_id","stage","goal")
);
--> statement-breakpoint
CREATE TABLE "import_batches" (
	"import_id" text COLLATE "C" NOT NULL,
	"number" bigint NOT NULL,
	"records" text NOT NULL,
	CONSTRAINT "import_batches_import_id_number_pk" PRIMARY KEY("import_id","number")
);
--> statement-breakpoint
CREATE TABLE "import_errors" (
	"id" bigserial PRIMARY KEY NOT NULL,
	"import_id" text COLLATE "C" NOT NULL,
	"line" bigint NOT NULL,
	"message" text COLLATE "C" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "imports" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"agent_id" text COLLATE "C" NOT NULL,
	"status" text COLLATE "C" NOT NULL,
	"failure" text COLLATE "C",
	"replace" boolean NOT NULL,
	"total" bigint DEFAULT 0 NOT NULL,
	"processed" bigint DEFAULT 0 NOT NULL,
	"accepted" bigint DEFAULT 0 NOT NULL,
	"rejected" bigint DEFAULT 0 NOT NULL,
	"error_count" bigint DEFAULT 0 NOT NULL,
	"created_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "installation" (
	"id" bigint PRIMARY KEY NOT NULL,
	"key_digest" text COLLATE "C" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "invitations" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"token_hash" text COLLATE "C" NOT NULL,
	"email" text COLLATE "C",
	"expires_at" bigint NOT NULL,
	CONSTRAINT "invitations_tokenHash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "jobs" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"key" text COLLATE "C",
	"kind" text COLLATE "C" NOT NULL,
	"lane" text COLLATE "C",
	"run_at" bigint NOT NULL,
	"failures" bigint NOT NULL,
	"payload" text NOT NULL,
	CONSTRAINT "jobs_key_unique" UNIQUE("key")
);
--> statement-breakpoint
CREATE TABLE "memories" (
	"subscriber_id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"revision" bigint NOT NULL,
	"data" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "messages" (
	"id" bigserial PRIMARY KEY NOT NULL,
	"conversation_id" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL,
	"message" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "model_prices" (
	"model" text COLLATE "C" PRIMARY KEY NOT NULL,
	"input" double precision NOT NULL,
	"output" double precision NOT NULL
);
--> statement-breakpoint
CREATE TABLE "model_settings" (
	"id" bigint PRIMARY KEY NOT NULL,
	"provider" text COLLATE "C" NOT NULL,
	"base_url" text COLLATE "C" NOT NULL,
	"sealed_key" text COLLATE "C",
	"model" text COLLATE "C" NOT NULL,
	"judge_model" text COLLATE "C"
);
--> statement-breakpoint
CREATE TABLE "notes" (
	"id" bigserial PRIMARY KEY NOT NULL,
	"subscriber_id" text COLLATE "C" NOT NULL,
	"text" text COLLATE "C" NOT NULL,
	"words" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "owners" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"name" text COLLATE "C" NOT NULL,
	"email" text COLLATE "C" NOT NULL,
	"email_verified" boolean NOT NULL,
	"image" text COLLATE "C",
	"created_at" timestamp with time zone NOT NULL,
	"updated_at" timestamp with time zone NOT NULL,
	CONSTRAINT "owners_email_unique" UNIQUE("email")
);
--> statement-breakpoint
CREATE TABLE "purpose_versions" (
	"agent_id" text COLLATE "C" NOT NULL,
	"version" bigint NOT NULL,
	"author" text COLLATE "C" NOT NULL,
	"route" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL,
	"purpose" text NOT NULL,
	CONSTRAINT "purpose_versions_agent_id_version_pk" PRIMARY KEY("agent_id","version")
);
--> statement-breakpoint
CREATE TABLE "run_parts" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"agent_id" text COLLATE "C" NOT NULL,
	"subscriber_id" text COLLATE "C",
	"conversation_id" text COLLATE "C",
	"day" bigint NOT NULL,
	"text" text COLLATE "C" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "runs" (
	"agent_id" text COLLATE "C" NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"stage" text COLLATE "C" NOT NULL,
	"goal" text COLLATE "C" NOT NULL,
	"outcome" text COLLATE "C" NOT NULL,
	"subscriber_id" text COLLATE "C",
	"conversation_id" text COLLATE "C",
	"at" bigint NOT NULL,
	"recording" text NOT NULL,
	CONSTRAINT "runs_agent_id_id_stage_goal_outcome_pk" PRIMARY KEY("agent_id","id","stage","goal","outcome")
);
--> statement-breakpoint
CREATE TABLE "search_services" (
	"provider" text COLLATE "C" PRIMARY KEY NOT NULL,
	"url" text COLLATE "C" NOT NULL,
	"sealed_key" text COLLATE "C"
);
--> statement-breakpoint
CREATE TABLE "secrets" (
	"agent_id" text COLLATE "C" NOT NULL,
	"name" text COLLATE "C" NOT NULL,
	"hosts" text NOT NULL,
	"sealed_value" text COLLATE "C" NOT NULL,
	"updated_at" bigint NOT NULL,
	CONSTRAINT "secrets_agent_id_name_pk" PRIMARY KEY("agent_id","name")
);
--> statement-breakpoint
CREATE TABLE "session_entries" (
	"id" bigserial PRIMARY KEY NOT NULL,
	"session_id" text COLLATE "C" NOT NULL,
	"kind" text COLLATE "C" NOT NULL,
	"turn_id" bigint,
	"goal_id" bigint,
	"message" text NOT NULL,
	"verdict" text,
	"created_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"agent_id" text COLLATE "C" NOT NULL,
	"title" text COLLATE "C",
	"folder" text COLLATE "C",
	"allowed_hosts" text NOT NULL,
	"state" text NOT NULL,
	"revision" bigint NOT NULL,
	"live_task_id" bigint,
	"draft" text COLLATE "C" DEFAULT '' NOT NULL,
	"created_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sign_in_attempts" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"key" text COLLATE "C" NOT NULL,
	"count" bigint NOT NULL,
	"last_request" bigint NOT NULL,
	CONSTRAINT "sign_in_attempts_key_unique" UNIQUE("key")
);
--> statement-breakpoint
CREATE TABLE "sign_ins" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"user_id" text COLLATE "C" NOT NULL,
	"token" text COLLATE "C" NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"ip_address" text COLLATE "C",
	"user_agent" text COLLATE "C",
	"created_at" timestamp with time zone NOT NULL,
	"updated_at" timestamp with time zone NOT NULL,
	CONSTRAINT "sign_ins_token_unique" UNIQUE("token")
);
--> statement-breakpoint
CREATE TABLE "signing_secrets" (
	"agent_id" text COLLATE "C" NOT NULL,
	"origin" text COLLATE "C" NOT NULL,
	"sealed" text COLLATE "C" NOT NULL,
	"sealed_previous" text COLLATE "C",
	"created_at" bigint NOT NULL,
	CONSTRAINT "signing_secrets_agent_id_origin_pk" PRIMARY KEY("agent_id","origin")
);
--> statement-breakpoint
CREATE TABLE "skills" (
	"agent_id" text COLLATE "C" NOT NULL,
	"name" text COLLATE "C" NOT NULL,
	"description" text COLLATE "C" NOT NULL,
	"prompt" text COLLATE "C" NOT NULL,
	CONSTRAINT "skills_agent_id_name_pk" PRIMARY KEY("agent_id","name")
);
--> statement-breakpoint
CREATE TABLE "subscribers" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"agent_id" text COLLATE "C" NOT NULL,
	"external_id" text COLLATE "C" NOT NULL,
	"search_text" text COLLATE "C" NOT NULL,
	"place" text COLLATE "C" NOT NULL,
	"position" text NOT NULL,
	"revision" bigint NOT NULL,
	"created_at" bigint NOT NULL,
	"updated_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "tallies" (
	"agent_id" text COLLATE "C" NOT NULL,
	"metric" text COLLATE "C" NOT NULL,
	"day" bigint NOT NULL,
	"subject" text COLLATE "C" NOT NULL,
	"detail" text COLLATE "C" NOT NULL,
	"count" bigint NOT NULL,
	"total" double precision NOT NULL,
	CONSTRAINT "tallies_agent_id_metric_day_subject_detail_pk" PRIMARY KEY("agent_id","metric","day","subject","detail")
);
--> statement-breakpoint
CREATE TABLE "timeline" (
	"id" bigserial PRIMARY KEY NOT NULL,
	"subscriber_id" text COLLATE "C" NOT NULL,
	"agent_id" text COLLATE "C" NOT NULL,
	"kind" text COLLATE "C" NOT NULL,
	"at" bigint NOT NULL,
	"entry" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "turns" (
	"conversation_id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"subscriber_id" text COLLATE "C",
	"holder" text COLLATE "C" NOT NULL,
	"phase" text COLLATE "C" NOT NULL,
	"held_until" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "verifications" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"identifier" text COLLATE "C" NOT NULL,
	"value" text COLLATE "C" NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"updated_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "visitor_audits" (
	"id" bigserial PRIMARY KEY NOT NULL,
	"conversation_id" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL,
	"audit" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "agent_tools" ADD CONSTRAINT "agent_tools_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chat_allowances" ADD CONSTRAINT "chat_allowances_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "api_keys" ADD CONSTRAINT "api_keys_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cases" ADD CONSTRAINT "cases_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cases" ADD CONSTRAINT "cases_subscriber_id_subscribers_id_fk" FOREIGN KEY ("subscriber_id") REFERENCES "public"."subscribers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cases" ADD CONSTRAINT "cases_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chat_links" ADD CONSTRAINT "chat_links_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversations" ADD CONSTRAINT "conversations_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversations" ADD CONSTRAINT "conversations_subscriber_id_subscribers_id_fk" FOREIGN KEY ("subscriber_id") REFERENCES "public"."subscribers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "credentials" ADD CONSTRAINT "credentials_user_id_owners_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."owners"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_subscriber_id_subscribers_id_fk" FOREIGN KEY ("subscriber_id") REFERENCES "public"."subscribers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "event_sections" ADD CONSTRAINT "event_sections_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "facts" ADD CONSTRAINT "facts_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "figure_members" ADD CONSTRAINT "figure_members_subscriber_id_subscribers_id_fk" FOREIGN KEY ("subscriber_id") REFERENCES "public"."subscribers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gate_replies" ADD CONSTRAINT "gate_replies_subscriber_id_subscribers_id_fk" FOREIGN KEY ("subscriber_id") REFERENCES "public"."subscribers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "goal_states" ADD CONSTRAINT "goal_states_subscriber_id_subscribers_id_fk" FOREIGN KEY ("subscriber_id") REFERENCES "public"."subscribers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "import_batches" ADD CONSTRAINT "import_batches_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "import_errors" ADD CONSTRAINT "import_errors_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "imports" ADD CONSTRAINT "imports_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "memories" ADD CONSTRAINT "memories_subscriber_id_subscribers_id_fk" FOREIGN KEY ("subscriber_id") REFERENCES "public"."subscribers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notes" ADD CONSTRAINT "notes_subscriber_id_subscribers_id_fk" FOREIGN KEY ("subscriber_id") REFERENCES "public"."subscribers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "purpose_versions" ADD CONSTRAINT "purpose_versions_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "run_parts" ADD CONSTRAINT "run_parts_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "run_parts" ADD CONSTRAINT "run_parts_subscriber_id_subscribers_id_fk" FOREIGN KEY ("subscriber_id") REFERENCES "public"."subscribers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "run_parts" ADD CONSTRAINT "run_parts_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "runs" ADD CONSTRAINT "runs_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "runs" ADD CONSTRAINT "runs_subscriber_id_subscribers_id_fk" FOREIGN KEY ("subscriber_id") REFERENCES "public"."subscribers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "runs" ADD CONSTRAINT "runs_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "secrets" ADD CONSTRAINT "secrets_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "session_entries" ADD CONSTRAINT "session_entries_session_id_sessions_id_fk" FOREIGN KEY ("session_id") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sign_ins" ADD CONSTRAINT "sign_ins_user_id_owners_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."owners"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "signing_secrets" ADD CONSTRAINT "signing_secrets_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "skills" ADD CONSTRAINT "skills_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "subscribers" ADD CONSTRAINT "subscribers_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tallies" ADD CONSTRAINT "tallies_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "timeline" ADD CONSTRAINT "timeline_subscriber_id_subscribers_id_fk" FOREIGN KEY ("subscriber_id") REFERENCES "public"."subscribers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "turns" ADD CONSTRAINT "turns_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "turns" ADD CONSTRAINT "turns_subscriber_id_subscribers_id_fk" FOREIGN KEY ("subscriber_id") REFERENCES "public"."subscribers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "visitor_audits" ADD CONSTRAINT "visitor_audits_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "cases_by_agent" ON "cases" USING btree ("agent_id","id");--> statement-breakpoint
CREATE INDEX "cases_by_subscriber" ON "cases" USING btree ("subscriber_id") WHERE subscriber_id is not null;--> statement-breakpoint
CREATE INDEX "cases_by_conversation" ON "cases" USING btree ("conversation_id") WHERE conversation_id is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "conversations_by_name" ON "conversations" USING btree ("agent_id","external_id");--> statement-breakpoint
CREATE INDEX "conversations_by_agent" ON "conversations" USING btree ("agent_id","id");--> statement-breakpoint
CREATE INDEX "conversations_by_subscriber" ON "conversations" USING btree ("subscriber_id","id");--> statement-breakpoint
CREATE INDEX "conversations_by_handoff" ON "conversations" USING btree ("agent_id","handoff_id");--> statement-breakpoint
CREATE INDEX "deliveries_by_agent" ON "deliveries" USING btree ("agent_id","id");--> statement-breakpoint
CREATE INDEX "deliveries_by_status" ON "deliveries" USING btree ("agent_id","status","id");--> statement-breakpoint
CREATE INDEX "deliveries_by_action" ON "deliveries" USING btree ("agent_id","action","id");--> statement-breakpoint
CREATE INDEX "deliveries_by_action_and_status" ON "deliveries" USING btree ("agent_id","action","status","id");--> statement-breakpoint
CREATE INDEX "deliveries_by_due_time" ON "deliveries" USING btree ("agent_id","action","status","due_at","id");--> statement-breakpoint
CREATE INDEX "deliveries_by_subscriber" ON "deliveries" USING btree ("subscriber_id","action","created_at");--> statement-breakpoint
CREATE INDEX "deliveries_by_conversation" ON "deliveries" USING btree ("conversation_id","action","created_at");--> statement-breakpoint
CREATE INDEX "deliveries_ended" ON "deliveries" USING btree ("due_at") WHERE status <> 'pending';--> statement-breakpoint
CREATE UNIQUE INDEX "facts_by_digest" ON "facts" USING btree ("agent_id","digest");--> statement-breakpoint
CREATE INDEX "facts_by_age" ON "facts" USING btree ("agent_id","id");--> statement-breakpoint
CREATE INDEX "facts_by_subject" ON "facts" USING btree ("agent_id","subject_key","id");--> statement-breakpoint
CREATE INDEX "facts_by_predicate" ON "facts" USING btree ("agent_id","predicate_key","id");--> statement-breakpoint
CREATE INDEX "figure_members_by_figure" ON "figure_members" USING btree ("agent_id","figure","day","subscriber_id");--> statement-breakpoint
CREATE INDEX "gate_replies_by_subscriber" ON "gate_replies" USING btree ("subscriber_id");--> statement-breakpoint
CREATE INDEX "gate_replies_by_expiry" ON "gate_replies" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "goal_states_by_status" ON "goal_states" USING btree ("agent_id","stage","goal","status","subscriber_id","day");--> statement-breakpoint
CREATE INDEX "import_errors_by_import" ON "import_errors" USING btree ("import_id","id");--> statement-breakpoint
CREATE INDEX "imports_by_agent" ON "imports" USING btree ("agent_id","id");--> statement-breakpoint
CREATE INDEX "jobs_by_time" ON "jobs" USING btree ("run_at","id");--> statement-breakpoint
CREATE INDEX "messages_by_conversation" ON "messages" USING btree ("conversation_id","id");--> statement-breakpoint
CREATE INDEX "notes_by_subscriber" ON "notes" USING btree ("subscriber_id","id");--> statement-breakpoint
CREATE INDEX "run_parts_by_day" ON "run_parts" USING btree ("agent_id","day");--> statement-breakpoint
CREATE INDEX "run_parts_by_subscriber" ON "run_parts" USING btree ("subscriber_id") WHERE subscriber_id is not null;--> statement-breakpoint
CREATE INDEX "run_parts_by_conversation" ON "run_parts" USING btree ("conversation_id") WHERE conversation_id is not null;--> statement-breakpoint
CREATE INDEX "runs_by_subscriber" ON "runs" USING btree ("subscriber_id") WHERE subscriber_id is not null;--> statement-breakpoint
CREATE INDEX "runs_by_conversation" ON "runs" USING btree ("conversation_id") WHERE conversation_id is not null;--> statement-breakpoint
CREATE INDEX "session_entries_by_session" ON "session_entries" USING btree ("session_id","id");--> statement-breakpoint
CREATE INDEX "session_entries_by_turn" ON "session_entries" USING btree ("session_id","turn_id","id");--> statement-breakpoint
CREATE INDEX "session_entries_by_goal" ON "session_entries" USING btree ("session_id","goal_id","id");--> statement-breakpoint
CREATE INDEX "sessions_by_agent" ON "sessions" USING btree ("agent_id","id");--> statement-breakpoint
CREATE INDEX "sign_ins_by_owner" ON "sign_ins" USING btree ("user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "subscribers_by_name" ON "subscribers" USING btree ("agent_id","search_text","external_id");--> statement-breakpoint
CREATE INDEX "subscribers_by_age" ON "subscribers" USING btree ("agent_id","id");--> statement-breakpoint
CREATE INDEX "subscribers_by_place" ON "subscribers" USING btree ("agent_id","place","id");--> statement-breakpoint
CREATE INDEX "timeline_by_subscriber" ON "timeline" USING btree ("subscriber_id","id");--> statement-breakpoint
CREATE INDEX "timeline_rejections" ON "timeline" USING btree ("agent_id","id") WHERE kind = 'rejected';--> statement-breakpoint
CREATE INDEX "turns_by_subscriber" ON "turns" USING btree ("subscriber_id");--> statement-breakpoint
CREATE INDEX "visitor_audits_by_conversation" ON "visitor_audits" USING btree ("conversation_id","id");