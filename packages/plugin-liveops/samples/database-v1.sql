-- A SQLite store as the first migration leaves it. It holds nothing of the rules, so it never needs remaking.
CREATE TABLE "kysely_migration_lock" ("id" varchar(255) not null primary key, "is_locked" integer default 0 not null);
INSERT INTO kysely_migration_lock VALUES('migration_lock',0);
CREATE TABLE "liveops_migrations" ("name" varchar(255) not null primary key, "timestamp" varchar(255) not null);
INSERT INTO liveops_migrations VALUES('001-revisions-and-runs','2026-01-01T12:00:00.000Z');
CREATE TABLE "liveops_revisions" ("revision" integer primary key, "overrides" text not null, "note" text not null, "at" text not null);
INSERT INTO liveops_revisions VALUES(1,'{"Toy.SPEED":4}','Faster','2026-01-01T12:00:00.000Z');
CREATE TABLE "liveops_runs" ("id" integer primary key, "report" text not null, "at" text not null);
INSERT INTO liveops_runs VALUES(1,'{"mode":"toy","pilots":[{"hull":"dart","level":7,"weapons":[{"id":"gun","level":2}]}],"ticks":5400,"outcome":"lost","revision":0}','2026-01-01T12:00:00.000Z');
CREATE INDEX "liveops_runs_at" on "liveops_runs" ("at");
