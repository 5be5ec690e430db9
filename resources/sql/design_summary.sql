-- For a design and a rater, and the design again: its name, and how many labels and boxes that rater has given it.
WITH own AS (SELECT id FROM live_finding WHERE design = ? AND rater = ? AND answer <> 'not_looked')
SELECT name, (SELECT count(*) FROM own), (SELECT count(*) FROM live_box WHERE finding IN own) FROM design WHERE id = ?
