CREATE TABLE "ranked_tallies" (
	"agent_id" text COLLATE "C" NOT NULL,
	"metric" text COLLATE "C" NOT NULL,
	"day" bigint NOT NULL,
	"subject" text COLLATE "C" NOT NULL,
	"detail" text COLLATE "C" NOT NULL,
	"count" bigint NOT NULL,
	"total" double precision NOT NULL,
	CONSTRAINT "ranked_tallies_agent_id_metric_subject_day_detail_pk" PRIMARY KEY("agent_id","metric","subject","day","detail")
);
--> statement-breakpoint
ALTER TABLE "goal_states" ADD COLUMN "source" text COLLATE "C" DEFAULT 'code' NOT NULL;--> statement-breakpoint
ALTER TABLE "ranked_tallies" ADD CONSTRAINT "ranked_tallies_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "ranked_tallies_by_count" ON "ranked_tallies" USING btree ("agent_id","metric","day","count");