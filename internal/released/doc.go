// Package released checks the promise to programs: what the released dicebout answered, today's
// still answers. It has only tests, and they use the product from outside, through its command line
// and a server on the loopback address.
//
// # Records
//
// Each file in testdata/records is a txtar archive. An entry's name is a command line, or GET and an
// address, and its text is the record of what the released program gave. The entries of a file run
// in order on one data folder, in a copy of testdata/files. $CODE is the code of the newest event.
//
//	JSON    Today's answer may add fields. Sentences for people and times are not recorded.
//	        After "|", the entry may name the only top-level fields to record.
//	CSV     Today's answer may add columns at the end. A cell of * matches anything.
//	TOML    Today's answer may add lines. Comments are not recorded.
//	flags   "flags COMMAND" records its flags and subcommands. Today's may add more.
//	pages   The entry names its facts after "|". They are listed in page_test.go, and
//	        none depends on layout.
//	exit N  The command ends with that status.
//
// # Changing a record
//
// "go test -tags update" does not touch the records. If a released answer was wrong, edit its record
// by hand in the commit that corrects it, and add a line there that starts with "#" and says why.
//
// To add a record, add an entry with no text, build the released commit, and run
//
//	go test ./internal/released -record /path/to/released/dicebout
//
// That fills in the empty entries from the given program, and changes no other.
package released
