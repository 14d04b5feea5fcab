-- English stems with no stop words, as on SQLite: the built-in "english" would drop "not".
CREATE TEXT SEARCH DICTIONARY notes_stems (TEMPLATE = snowball, LANGUAGE = english);
--> statement-breakpoint
CREATE TEXT SEARCH CONFIGURATION notes_search (COPY = simple);
--> statement-breakpoint
ALTER TEXT SEARCH CONFIGURATION notes_search ALTER MAPPING FOR asciiword WITH notes_stems;
--> statement-breakpoint
-- A search is always within one subscriber's notes, so the index by subscriber serves it.
ALTER TABLE notes ADD COLUMN search tsvector GENERATED ALWAYS AS (to_tsvector('notes_search', words)) STORED;
