-- Bodies are the JSON of the types in package event.

CREATE TABLE events (
	code     TEXT PRIMARY KEY,
	-- Changes with every write, so that a server can tell which events another program has touched.
	stamp    INTEGER NOT NULL,
	created  INTEGER NOT NULL,
	format   TEXT NOT NULL,
	settings TEXT NOT NULL,
	progress TEXT NOT NULL,
	-- Counts for the list of events.
	players  INTEGER NOT NULL,
	matches  INTEGER NOT NULL,
	done     INTEGER NOT NULL
) STRICT;

-- The only table that holds the names of people, teams and groups.
CREATE TABLE names (
	event TEXT NOT NULL,
	id    INTEGER NOT NULL,
	body  TEXT NOT NULL,
	PRIMARY KEY (event, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE people (
	event TEXT NOT NULL,
	id    INTEGER NOT NULL,
	body  TEXT NOT NULL,
	PRIMARY KEY (event, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE entrants (
	event TEXT NOT NULL,
	id    INTEGER NOT NULL,
	body  TEXT NOT NULL,
	PRIMARY KEY (event, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE matches (
	event TEXT NOT NULL,
	id    INTEGER NOT NULL,
	body  TEXT NOT NULL,
	PRIMARY KEY (event, id)
) STRICT, WITHOUT ROWID;

-- A row is the moves that arrived together: one for a roll, or a whole match that was typed in.
-- seq is the number of moves before them.
CREATE TABLE moves (
	event TEXT NOT NULL,
	match INTEGER NOT NULL,
	seq   INTEGER NOT NULL,
	moves TEXT NOT NULL,
	PRIMARY KEY (event, match, seq)
) STRICT, WITHOUT ROWID;

-- id is the person.
CREATE TABLE seats (
	event TEXT NOT NULL,
	id    INTEGER NOT NULL,
	body  TEXT NOT NULL,
	PRIMARY KEY (event, id)
) STRICT, WITHOUT ROWID;

-- The organiser's actions in order, each as what undo must put back.
CREATE TABLE actions (
	event TEXT NOT NULL,
	id    INTEGER NOT NULL,
	body  TEXT NOT NULL,
	PRIMARY KEY (event, id)
) STRICT;

CREATE TABLE server (
	name  TEXT PRIMARY KEY,
	value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
