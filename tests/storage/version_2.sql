-- Run after version_1.sql: what version 2 added, as it wrote it. Never edit it.
CREATE TABLE lists (
            id TEXT PRIMARY KEY, content TEXT NOT NULL, dealt TEXT NOT NULL DEFAULT '{}',
            updated REAL NOT NULL, deleted REAL);
CREATE TABLE media (
            id TEXT PRIMARY KEY, type TEXT NOT NULL, content BLOB NOT NULL, created REAL NOT NULL);
CREATE TABLE children (
            id TEXT PRIMARY KEY, name TEXT NOT NULL, animal TEXT NOT NULL, created REAL NOT NULL);
CREATE TABLE practice (
            child TEXT NOT NULL, word TEXT NOT NULL, count INTEGER NOT NULL, tapped INTEGER NOT NULL,
            repeats INTEGER NOT NULL, ms REAL, at REAL NOT NULL);
CREATE INDEX practice_by_child ON practice (child);
INSERT INTO lists VALUES ('0123456789abcdef', '{"name":"Owoce","language":"pl","entries":[{"word":"ser","syllables":["ser"],"guessed":false,"picture":"cheese-wedge","voice":"media:00112233445566778899aabbccddeeff"},{"word":"jabłko","syllables":["jabł","ko"],"guessed":true,"picture":"","voice":""}]}', '{"ser":2,"jabłko":2}', 1700000002.0, NULL);
INSERT INTO media VALUES ('00112233445566778899aabbccddeeff', 'audio/wav', x'524946462600000057415645666d74201000000001000100401f0000803e00000200100064617461020000000000', 1700000002.0);
INSERT INTO children VALUES ('child-1', 'Łucja', 'owl', 1700000003.0);
INSERT INTO practice VALUES ('child-1', 'jabłko', 2, 3, 1, 2400.0, 1700000004.0);
PRAGMA user_version = 2;
