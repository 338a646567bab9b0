package roster

// givenNames only tell which of two columns without headers comes first. They
// never decide whether somebody is read.
const givenNames vocabulary = `aaliyah aaron abdul abigail ada adam adrian ahmed aiden aisha alan alba albert alberto
	alejandro alessandro alessia alex alexander alfie ali alice alicia alvaro amara amelia amelie amina amir amira amy
	ana andre andrea andrew angela anja ann anna anne antoine antonio archie arjun arthur aurora ava aya barbara
	beatrice beatriz bella ben benjamin beth bianca bob bram brian bruno camila camille cara carla carlos carmen carol
	carolina caroline catarina charles charlie charlotte chiara chloe chris claire clara claudia daan daisy dan daniel
	daniela dave david davide diego diogo dylan eduardo edward elena eli elias elif elisa elise elizabeth ella ellie emil
	emilia emily emma enzo eric erik erin ethan eva eve evie fatima federico felix femke fernando finn fiona fleur
	florian francesca francesco francisco frank fred freya gabriel gabriela george giorgia giovanni giulia giuseppe grace
	greta guilherme hamza hana hanna hannah hans harry hassan heidi helen helena henry holly hugo ian ibrahim ida imran
	ines irene iris isaac isabel isabella isla ivan ivy jack jacob jade jake jakob james jan jana jane jasmine javier jean
	jennifer jesse jessica joana joao joe johanna john jonas jorge jose joseph joshua juan jules julia julian julie
	jurgen kai karim kate katie kevin kim klaus kofi lara lars laura layla lea leah leila lena leo leon leonardo leonie
	leonor levi liam lily lina linda lisa lola lorenzo lotte louis louise luca lucas lucia lucy luis luisa lukas luke
	luuk manon manuel marc marco margaret maria mariam mariana marie mario mark marta martina mary mateo mathilde
	matilde matteo matthew max maximilian maya mehmet mei mia michael miguel mike mila milan mohamed mohammed muhammad
	nadia naomi natalia nathan nicolas niklas nina noa noah noor nora olga oliver olivia omar oscar pablo paolo pat
	patrick paul paula pedro peter pierre pieter poppy priya rachel rafael rahul raj raphael ravi rebecca ricardo
	richard rita robert rosa rose ruben ruby ruth ryan sam samuel sandra sanne santiago sara sarah sebastian sem sergio
	simon sofia sophia sophie stefan susan sven tariq tess theo thijs thomas tiago tim tom tomas tommaso valentina
	valeria victor victoria william yara yasmin youssef yuki yusuf zach zainab zara zoe`
