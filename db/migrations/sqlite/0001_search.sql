-- The subscriber is indexed too, so that a search skips everyone else's notes. Notes are never updated.
CREATE VIRTUAL TABLE notes_search USING fts5(subscriber_id, words, content = 'notes', content_rowid = 'id', tokenize = 'porter ascii');
--> statement-breakpoint
-- Without this, the words of a deleted note would stay in the index.
INSERT INTO notes_search (notes_search, rank) VALUES ('secure-delete', 1);
--> statement-breakpoint
CREATE TRIGGER notes_added AFTER INSERT ON notes BEGIN
  INSERT INTO notes_search (rowid, subscriber_id, words) VALUES (new.id, new.subscriber_id, new.words);
END;
--> statement-breakpoint
CREATE TRIGGER notes_deleted AFTER DELETE ON notes BEGIN
  INSERT INTO notes_search (notes_search, rowid, subscriber_id, words) VALUES ('delete', old.id, old.subscriber_id, old.words);
END;
