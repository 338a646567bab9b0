// Package casualtest lists the pages that need no store, for tests that look at them all.
package casualtest

// Kinds has a page of every kind, and the play screen in every state.
var Kinds = []struct{ Name, Path string }{
	{"home", "/"},
	{"setup", "/setup/boxing?uppercut=true&knockout-faces=2"},
	{"toss", "/play/boxing?seed=1&one=Maximiliana+Featherstonehaugh&two=Bo&tossed=on"},
	{"judo", "/play/judo?seed=1&moves=3-4+1-2+5-6&chances=on"},
	{"count", "/play/boxing?seed=1&moves=3-4+1-2+5-6+4-4+2-5+1-1+3-3+6-6"},
	{"advice", "/play/boxing?seed=1&corner-advice=true&rounds=3&moves=1-2&do=advise"},
	{"real-dice", "/play/fencing?seed=1&mode=real&team=true&one=Owls:+Ann,Bo,Cy&moves=6-1+3-3+5-2+1-6"},
	{"you-call-it", "/play/judo?seed=1&team=true&quiz=on&asking=1&moves=second+4-6"},
	{"result", "/play/judo?seed=1&one=Ann&two=Bo&moves=3-4+5-5+6-6"},
	{"replay", "/replay/fencing?touches=3&moves=6-1+1-6+2-2+3-4+6-2&step=3"},
	{"rules", "/rules/judo?hold-down=true"},
	{"dice", "/dice/fencing"},
	{"lab", "/lab/boxing?rounds=3&chart=hook%3D9&matches=10000&seed=1"},
	{"lab-sweep", "/lab/fencing?touches=5&sweep=touches&against=riposte%3Dtrue"},
	{"roller", "/tools?seed=1&times=100"},
	{"coin", "/tools/coin?seed=1"},
	{"picker", "/tools/names"},
	{"lesson", "/lesson/boxing"},
	{"lesson-play", "/lesson/fencing?step=play"},
	{"lesson-count", "/lesson/judo?step=count&saw-ippon=4"},
	{"lesson-reveal", "/lesson/judo?step=reveal&saw-ippon=4&saw-two-waza-ari=5&saw-time=2&saw-golden-score=4&won-first=9&won-second=6&seed=1"},
	{"workshop", "/workshop"},
	{"workshop-editor", "/workshop/edit/darts"},
	{"teachers", "/teachers/fencing"},
	{"failure", "/play/judo?moves=7-7"},
}
