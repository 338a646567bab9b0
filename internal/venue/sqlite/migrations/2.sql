-- Each statement passes over a body that is not JSON, so that one damaged event cannot lock the rest away.

-- A prediction belongs to the person, and outlasts the seat. id is the person, and body the category.
CREATE TABLE predictions (
	event TEXT NOT NULL,
	id    INTEGER NOT NULL,
	body  TEXT NOT NULL,
	PRIMARY KEY (event, id)
) STRICT, WITHOUT ROWID;

INSERT INTO predictions
SELECT event, id, body ->> 'prediction' FROM seats
WHERE CASE WHEN json_valid(body) THEN json_type(body, '$.prediction') = 'text' END;

UPDATE seats SET body = json_remove(body, '$.prediction') WHERE json_valid(body);

-- A device that has played keeps its name.
UPDATE seats SET body = json_set(body, '$.played', json('true'))
WHERE json_valid(body) AND (event, id) IN (
	SELECT people.event, people.id FROM people
	WHERE CASE WHEN json_valid(people.body) THEN (people.event, people.body ->> 'entrant') IN (
		SELECT matches.event, side.value
		FROM matches, json_each(CASE WHEN json_valid(matches.body) THEN
			CASE WHEN matches.body -> 'play' IS NOT NULL THEN matches.body -> 'sides' END END) AS side
	) END
);

-- Events from format 1 keep their settings, under which pupils could choose real dice, and the first
-- version of the ranking, so that their places and medals stay as they were.
UPDATE events SET settings = json_set(settings, '$."real-dice"', json('true')) WHERE json_valid(settings);
UPDATE events SET format = json_set(format, '$.ranking', 1) WHERE json_valid(format);
