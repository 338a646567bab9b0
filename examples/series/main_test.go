package main

func Example() {
	main()
	// Output:
	// Who wins
	//   first    52.29%  696/1331
	//   second   47.71%  635/1331
	// How it ends
	//   2 legs   49.59%  60/121
	//   3 legs   50.41%  61/121
	// Throws in an average match
	//   roll    15.02  1818/121
}
