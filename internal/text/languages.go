package text

import "unicode"

type script int

const (
	latin     script = iota // ASCII with some accented letters
	cased                   // another alphabet with capitals and vowels
	uncased                 // Hebrew, Arabic and Thai
	eastAsian               // thousands of characters
)

// A language says which letters beyond ASCII its names are written with.
type language struct {
	script script
	// common and rare are in lower case. In an alphabet other than Latin, common is in order of frequency.
	common, rare string
	// rarity is the cost of supposing that a name is in this language.
	rarity float64
	// characters are an East Asian language's other characters, and kana adds those of Japanese.
	characters *unicode.RangeTable
	kana       bool
}

var languages = []language{
	{common: "éèëïç", rare: "êâîôûùüàœÿ"},                                          // French and Dutch
	{common: "äöüß", rare: "é"},                                                    // German
	{common: "áéíóúñ", rare: "ü"},                                                  // Spanish and Irish
	{common: "ãáéíóúçêâô", rare: "õà"},                                             // Portuguese
	{common: "àèòì", rare: "éùíóúïçü"},                                             // Italian and Catalan
	{common: "åäöøæ", rare: "éü"},                                                  // Nordic
	{common: "áéíóúðþæö", rare: "ýø", rarity: 3},                                   // Icelandic and Faroese
	{common: "õäöü", rare: "šž", rarity: 2},                                        // Estonian
	{common: "łąęńóśż", rare: "ćź"},                                                // Polish
	{common: "áéíýčěřšžů", rare: "ňťďúó"},                                          // Czech
	{common: "áéíýčšžľú", rare: "ňťďóôäĺŕ", rarity: 0.5},                           // Slovak
	{common: "áéíóöőüú", rare: "ű"},                                                // Hungarian
	{common: "čćšžđ"},                                                              // Croatian and Slovene
	{common: "ăşţâ", rare: "îșț"},                                                  // Romanian
	{common: "ışğçöüi", rare: "âî"},                                                // Turkish; the i is for İ
	{common: "ėšžčū", rare: "ąęįų"},                                                // Lithuanian
	{common: "āēīšņļū", rare: "čžķģ"},                                              // Latvian
	{common: "âêôơưăđàáéíóúù\u0300\u0301\u0303\u0309\u0323", rare: "è", rarity: 2}, // Vietnamese

	{script: cased, common: "аоиневрлкстмдйяупчбгьшзыхюжфц", rare: "ёэщъ"},                                    // Russian and Bulgarian
	{script: cased, common: "аоинеірвлкстмдйяупчбгьшзхюжфц", rare: "єїщґўыэё"},                                // Ukrainian and Belarusian
	{script: cased, common: "аиоенврлкстмјдћупчбгшзњљхжфц", rare: "ђџѓќѕ", rarity: 1},                         // Serbian and Macedonian
	{script: cased, common: "αοιςνρτηλκυπμσεάίγδόήωχέύθβώφζ", rare: "ξψϊϋΐ"},                                  // Greek
	{script: uncased, common: "יורלאהנמבןדשתקסעחגפכטזםצ", rare: "ףךץ"},                                        // Hebrew
	{script: uncased, common: "اليمرندبعهحسوةفتأقجزكصشخطىإ", rare: "ضغثذظءآئؤپچژگکی"},                         // Arabic and Persian
	{script: uncased, common: "านรัิกวมงย์สทพชดลเุีตอศบปจธค่ณ้ภญะหแขโูไ็ถษฐำ", rare: "ซผฝฟฉฎฏฑฒฬฮฤฆฌึืใ๊๋ๆฯ"}, // Thai

	{script: eastAsian, common: commonHan, characters: unicode.Han, kana: true},
	{script: eastAsian, common: commonHangul, characters: unicode.Hangul},
}

// letterPlaces says where a letter stands, for the letters that take another's byte in some encoding.
// Each place is what may come before, "_", and what may come after: V is a vowel, C a consonant, ^
// the end of the word, and nothing means anything.
var letterPlaces = map[rune]string{
	'à': "C^iuo_C^io", 'â': "C^iu_C^iuy", 'ã': "Ciou_oe^", 'å': "C^_C^", 'æ': "C^_Ce", 'ç': "_aouei V_ nr_",
	'è': "Ciu^_C C_^", 'ê': "Cuy^_snamtvlru^\u0300\u0301\u0303\u0309\u0323", 'ë': "V_ C_rsnmlzt", 'ì': "C_^n", 'î': "oa^_C", 'ï': "V_",
	'ð': "Vrgf_", 'ñ': "V_V", 'ò': "C_^nsrl", 'õ': "C^_eiu C^_nrlhmtgdps", 'ø': "C^_C^yei", 'ù': "C_^n", 'û': "Co_tlrmn^", 'þ': "_óoruúöa",
	'ý': "C^_^ C_rlsdnkv", 'œ': "Cc^_ul", 'ÿ': "V_",

	'ă': "C_C^i", 'ą': "Ci_C^", 'ć': "V_ ^_Vw ś_", 'č': "V_ _V", 'ď': "V^_", 'đ': "V^rn_V", 'ę': "Ci_bcdgkptzłśżs^", 'ě': "bpvmdtnf_C^",
	'ĺ': "C_C", 'ľ': "V_ _V", 'ń': "V_C^", 'ň': "V_ _V", 'ő': "C^_C^", 'ŕ': "C_C", 'ř': "V_ _V", 'ś': "V^_C^", 'ş': "V_ _V ^_t",
	'š': "V_ _V ^_C ņ_", 'ť': "V_ _V", 'ţ': "V_ _V", 'ů': "C_C^", 'ű': "C^_C^", 'ź': "V^d_", 'ż': "V_ _V", 'ž': "V_ _V ^_C", 'ł': "V_ _V",
	'ğ': "V_", 'ı': "C^y_C^y", 'ā': "C^_C^", 'ē': "C^_C", 'ė': "C^_C^", 'ī': "C^_C^", 'ū': "Ci^_C^", 'ų': "Ci_^", 'į': "C^_",
	'ļ': "V_ _V", 'ņ': "V_ _V", 'ķ': "_V", 'ģ': "_V",
	'ơ': "_nmicpt^\u0300\u0301\u0303\u0309\u0323", '\u0300': "V_", '\u0301': "V_", '\u0303': "V_", '\u0309': "V_", '\u0323': "V_",

	'й': "V^_", 'ы': "C_", 'ь': "C_", 'ъ': "C_",
	'ς': "_^", 'ן': "_^", 'ם': "_^", 'ף': "_^", 'ך': "_^", 'ץ': "_^", 'נ': "_C", 'מ': "_C", 'ة': "C_^", 'ى': "C_^",
}

// commonHan has characters that are frequent in names and class lists: Chinese in simplified and
// traditional forms, and then Japanese.
const commonHan = "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏" +
	"韦方白邹孟熊秦邱江尹薛段雷侯龙史陶黎贺顾毛郝邵万钱严武戴莫孔向汤洪赖" +
	"伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀霞平刚桂英华玉兰萍红建文辉力永健志海波宁国春梅云飞鹏宇浩轩涵梓欣怡雨思佳俊博嘉晨诗琪瑶婷雪慧" +
	"一若溪墨桐然泽睿皓铭航妍彤萱悦语心雅淑惠美玲芬家豪宏冠廷柏翰承恩宗庭君仪凯成东丹阳晓小琳倩颖莉斌峰亮荣凤珍天安可乐梦紫昊奕辰" +
	"張劉陳楊黃趙吳孫馬羅鄭謝許韓馮鄧蕭葉蘇呂盧鍾賴莊偉靜麗強傑華蘭國雲軒詩儀凱銘瑋鈺婉筱" +
	"佐藤鈴木橋中伊渡辺邊山本村加吉口松井斎斉清水崎森池阿部下島前小川岡長谷近後坂遠青西福太三原野竹内宮大久保上北菊酒工横滝" +
	"子陽菜蓮結衣愛翔悠真人花奈咲香優希千里由紀裕直樹也郎介輔和拓亮葵凛湊颯斗莉桜彩音月歩智恵幸" +
	"姓名氏性别別男女学學号號生班级級年组組番序出席座七八九二四五六"

// commonHangul has the syllables that are frequent in Korean names and class lists.
const commonHangul = "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진나지엄채원천방공현함변염여추도소석선설마길연위표명기반" +
	"준수영은예희재승호아경혜미동태시건훈빈린율윤인규상철숙순자옥용광병종환혁찬다가보람슬솔형근대창일복식화해효라리세운범욱" +
	"학년번름별생급녀"
