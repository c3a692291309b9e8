#include "shared/base/accents.h"

#include "shared/base/numbers.h"
#include "shared/base/text.h"

/* For each mark, pairs of a letter and what it becomes, for the scripts below U+10000. These are
 * facts of Unicode that never change, and tests/e2e/test_level_files.py compares them with
 * Python's. A library would bring all of Unicode's tables into the page. */
static const struct {
    uint32_t mark;
    const char *pairs;
} accents[] = {
    // clang-format off
    {0x0300, "AÀEÈIÌNǸOÒUÙWẀYỲaàeèiìnǹoòuùwẁyỳÂẦÊỀÔỒÜǛâầêềôồüǜĂẰăằĒḔēḕŌṐōṑƠỜơờƯỪưừΑᾺΕῈΗῊΙῚΟῸΥῪ"
             "ΩῺαὰεὲηὴιὶοὸυὺωὼϊῒϋῢЕЀИЍеѐиѝἀἂἁἃἈἊἉἋἐἒἑἓἘἚἙἛἠἢἡἣἨἪἩἫἰἲἱἳἸἺἹἻὀὂὁὃὈὊὉὋὐὒὑὓὙὛὠὢὡὣὨὪ"
             "ὩὫᾀᾂᾁᾃᾈᾊᾉᾋᾐᾒᾑᾓᾘᾚᾙᾛᾠᾢᾡᾣᾨᾪᾩᾫᾳᾲῃῂῳῲ"},
    {0x0301, "AÁCĆEÉGǴIÍKḰLĹMḾNŃOÓPṔRŔSŚUÚWẂYÝZŹaácćeégǵiíkḱlĺmḿnńoópṕrŕsśuúwẃyýzźÂẤÅǺÆǼÇḈÊẾÏḮ"
             "ÔỐÕṌØǾÜǗâấåǻæǽçḉêếïḯôốõṍøǿüǘĂẮăắĒḖēḗŌṒōṓŨṸũṹƠỚơớƯỨưứΑΆΕΈΗΉΙΊΟΌΥΎΩΏαάεέηήιίοόυύωώ"
             "ϊΐϋΰϒϓГЃКЌгѓкќἀἄἁἅἈἌἉἍἐἔἑἕἘἜἙἝἠἤἡἥἨἬἩἭἰἴἱἵἸἼἹἽὀὄὁὅὈὌὉὍὐὔὑὕὙὝὠὤὡὥὨὬὩὭᾀᾄᾁᾅᾈᾌᾉᾍᾐᾔᾑᾕ"
             "ᾘᾜᾙᾝᾠᾤᾡᾥᾨᾬᾩᾭᾳᾴῃῄῳῴ"},
    {0x0302, "AÂCĈEÊGĜHĤIÎJĴOÔSŜUÛWŴYŶZẐaâcĉeêgĝhĥiîjĵoôsŝuûwŵyŷzẑẠẬạậẸỆẹệỌỘọộ"},
    {0x0303, "AÃEẼIĨNÑOÕUŨVṼYỸaãeẽiĩnñoõuũvṽyỹÂẪÊỄÔỖâẫêễôỗĂẴăẵƠỠơỡƯỮưữ"},
    {0x0304, "AĀEĒGḠIĪOŌUŪYȲaāeēgḡiīoōuūyȳÄǞÆǢÕȬÖȪÜǕäǟæǣõȭöȫüǖǪǬǫǭȦǠȧǡȮȰȯȱΑᾹΙῙΥῩαᾱιῑυῡИӢУӮиӣуӯ"
             "ḶḸḷḹṚṜṛṝ"},
    {0x0306, "AĂEĔGĞIĬOŎUŬaăeĕgğiĭoŏuŭȨḜȩḝΑᾸΙῘΥῨαᾰιῐυῠАӐЕӖЖӁИЙУЎаӑеӗжӂийуўẠẶạặ"},
    {0x0307, "AȦBḂCĊDḊEĖFḞGĠHḢIİMṀNṄOȮPṖRṘSṠTṪWẆXẊYẎZŻaȧbḃcċdḋeėfḟgġhḣmṁnṅoȯpṗrṙsṡtṫwẇxẋyẏzżŚṤ"
             "śṥŠṦšṧſẛṢṨṣṩ"},
    {0x0308, "AÄEËHḦIÏOÖUÜWẄXẌYŸaäeëhḧiïoötẗuüwẅxẍyÿÕṎõṏŪṺūṻΙΪΥΫιϊυϋϒϔІЇАӒЕЁЖӜЗӞИӤОӦУӰЧӴЫӸЭӬаӓ"
             "еёжӝзӟиӥоӧуӱчӵыӹэӭіїӘӚәӛӨӪөӫ"},
    {0x0309, "AẢEẺIỈOỎUỦYỶaảeẻiỉoỏuủyỷÂẨÊỂÔỔâẩêểôổĂẲăẳƠỞơởƯỬưử"},
    {0x030a, "AÅUŮaåuůwẘyẙ"},
    {0x030b, "OŐUŰoőuűУӲуӳ"},
    {0x030c, "AǍCČDĎEĚGǦHȞIǏKǨLĽNŇOǑRŘSŠTŤUǓZŽaǎcčdďeěgǧhȟiǐjǰkǩlľnňoǒrřsštťuǔzžÜǙüǚƷǮʒǯ"},
    {0x030f, "AȀEȄIȈOȌRȐUȔaȁeȅiȉoȍrȑuȕѴѶѵѷ"},
    {0x0311, "AȂEȆIȊOȎRȒUȖaȃeȇiȋoȏrȓuȗ"},
    {0x0313, "ΑἈΕἘΗἨΙἸΟὈΩὨαἀεἐηἠιἰοὀρῤυὐωὠᾳᾀᾼᾈῃᾐῌᾘῳᾠῼᾨ"},
    {0x0314, "ΑἉΕἙΗἩΙἹΟὉΡῬΥὙΩὩαἁεἑηἡιἱοὁρῥυὑωὡᾳᾁᾼᾉῃᾑῌᾙῳᾡῼᾩ"},
    {0x031b, "OƠUƯoơuưÒỜÓỚÕỠÙỪÚỨòờóớõỡùừúứŨỮũữỌỢọợỎỞỏởỤỰụựỦỬủử"},
    {0x0323, "AẠBḄDḌEẸHḤIỊKḲLḶMṂNṆOỌRṚSṢTṬUỤVṾWẈYỴZẒaạbḅdḍeẹhḥiịkḳlḷmṃnṇoọrṛsṣtṭuụvṿwẉyỵzẓÂẬÊỆ"
             "ÔỘâậêệôộĂẶăặƠỢơợƯỰưựṠṨṡṩ"},
    {0x0324, "UṲuṳ"},
    {0x0325, "AḀaḁ"},
    {0x0326, "SȘTȚsștț"},
    {0x0327, "CÇDḐEȨGĢHḨKĶLĻNŅRŖSŞTŢcçdḑeȩgģhḩkķlļnņrŗsştţĆḈćḉĔḜĕḝ"},
    {0x0328, "AĄEĘIĮOǪUŲaąeęiįoǫuųŌǬōǭ"},
    {0x032d, "DḒEḘLḼNṊTṰUṶdḓeḙlḽnṋtṱuṷ"},
    {0x032e, "HḪhḫ"},
    {0x0330, "EḚIḬUṴeḛiḭuṵ"},
    {0x0331, "BḆDḎKḴLḺNṈRṞTṮZẔbḇdḏhẖkḵlḻnṉrṟtṯzẕ"},
    {0x0342, "αᾶηῆιῖυῦωῶϊῗϋῧἀἆἁἇἈἎἉἏἠἦἡἧἨἮἩἯἰἶἱἷἸἾἹἿὐὖὑὗὙὟὠὦὡὧὨὮὩὯᾀᾆᾁᾇᾈᾎᾉᾏᾐᾖᾑᾗᾘᾞᾙᾟᾠᾦᾡᾧᾨᾮᾩᾯᾳᾷῃῇ"
             "ῳῷ"},
    {0x0345, "ΑᾼΗῌΩῼάᾴήῄαᾳηῃωῳώῴἀᾀἁᾁἂᾂἃᾃἄᾄἅᾅἆᾆἇᾇἈᾈἉᾉἊᾊἋᾋἌᾌἍᾍἎᾎἏᾏἠᾐἡᾑἢᾒἣᾓἤᾔἥᾕἦᾖἧᾗἨᾘἩᾙἪᾚἫᾛἬᾜἭᾝἮᾞ"
             "ἯᾟὠᾠὡᾡὢᾢὣᾣὤᾤὥᾥὦᾦὧᾧὨᾨὩᾩὪᾪὫᾫὬᾬὭᾭὮᾮὯᾯὰᾲὴῂὼῲᾶᾷῆῇῶῷ"},
    {0x0653, "\u0627\u0622"},
    {0x0654, "\u0627\u0623\u0648\u0624\u064a\u0626\u06c1\u06c2\u06d2\u06d3\u06d5\u06c0"},
    {0x0655, "\u0627\u0625"},
    {0x093c, "नऩरऱळऴ"},
    {0x09be, "\u09c7\u09cb"},
    {0x09d7, "\u09c7\u09cc"},
    {0x0b3e, "\u0b47\u0b4b"},
    {0x0b56, "\u0b47\u0b48"},
    {0x0b57, "\u0b47\u0b4c"},
    {0x0bbe, "\u0bc6\u0bca\u0bc7\u0bcb"},
    {0x0bd7, "ஒஔ\u0bc6\u0bcc"},
    {0x0c56, "\u0c46\u0c48"},
    {0x0cc2, "\u0cc6\u0cca"},
    {0x0cd5, "\u0cbf\u0cc0\u0cc6\u0cc7\u0cca\u0ccb"},
    {0x0cd6, "\u0cc6\u0cc8"},
    {0x0d3e, "\u0d46\u0d4a\u0d47\u0d4b"},
    {0x0d57, "\u0d46\u0d4c"},
    {0x0dca, "\u0dd9\u0dda\u0ddc\u0ddd"},
    {0x0dcf, "\u0dd9\u0ddc"},
    {0x0ddf, "\u0dd9\u0dde"},
    {0x102e, "ဥဦ"},
    {0x1b35, "ᬅᬆᬇᬈᬉᬊᬋᬌᬍᬎᬑᬒ\u1b3a\u1b3b\u1b3c\u1b3d\u1b3e\u1b40\u1b3f\u1b41\u1b42\u1b43"},
    {0x3099, "うゔかがきぎくぐけげこごさざしじすずせぜそぞただちぢつづてでとどはばひびふぶ"
             "へべほぼゝゞウヴカガキギクグケゲコゴサザシジスズセゼソゾタダチヂツヅテデトド"
             "ハバヒビフブヘベホボワヷヰヸヱヹヲヺヽヾ"},
    {0x309a, "はぱひぴふぷへぺほぽハパヒピフプヘペホポ"},
    // clang-format on
};

/* A Korean syllable is a consonant, a vowel and perhaps a final consonant, and is numbered so. */
static uint32_t compose_hangul(uint32_t letter, uint32_t mark) {
    enum {
        FIRST_CONSONANT = 0x1100,
        CONSONANTS = 19,
        FIRST_VOWEL = 0x1161,
        VOWELS = 21,
        NO_FINAL = 0x11a7,
        FINALS = 28,
        FIRST_SYLLABLE = 0xac00,
        SYLLABLES = CONSONANTS * VOWELS * FINALS,
    };
    uint32_t consonant = letter - FIRST_CONSONANT;
    uint32_t vowel = mark - FIRST_VOWEL;
    if (consonant < CONSONANTS && vowel < VOWELS) {
        return FIRST_SYLLABLE + (consonant * VOWELS + vowel) * FINALS;
    }
    uint32_t syllable = letter - FIRST_SYLLABLE;
    uint32_t final = mark - NO_FINAL;
    return syllable < SYLLABLES && syllable % FINALS == 0 && final > 0 && final < FINALS
               ? letter + final
               : 0;
}

uint32_t accents_compose(uint32_t letter, uint32_t mark) {
    for (int i = 0; i < COUNT_OF(accents) && accents[i].mark <= mark; i++) {
        for (const char *at = accents[i].pairs; accents[i].mark == mark && *at;) {
            uint32_t bare = utf8_next(&at);
            uint32_t composed = utf8_next(&at);
            if (bare == letter) {
                return composed;
            }
        }
    }
    return compose_hangul(letter, mark);
}
