package main

func Example() {
	main()
	// Output: the shooter wins 244/495 in 557/165 rolls on average
}
