package main

func Example() {
	main()
	// Output:
	// Who wins, with best play
	//   first    54.60%
	//   second   45.40%
	// How it ends
	//   goal  100.00%
	// Throws in an average match
	//   roll    15.47  242955186468/15707709413
	// Calls in an average match
	//   bust     5.16  80985062156/15707709413
	//   hold     1.00
	// After "3" it is best to roll.
	// After "3 roll 3" it is best to hold.
}
