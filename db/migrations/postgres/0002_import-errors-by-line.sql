DROP INDEX "import_errors_by_import";--> statement-breakpoint
CREATE INDEX "import_errors_by_line" ON "import_errors" USING btree ("import_id","line","id");