package main

func Example() {
	main()
	// Output:
	// Who wins
	//   first    33.33%  1/3
	//   second   54.17%  13/24
	//   nobody   12.50%  1/8
	// How it ends
	//   draw     12.50%  1/8
	//   higher   87.50%  7/8
	// Throws in an average match
	//   roll     1.00
	// The first side won 19928 of 60000 simulated matches.
}
