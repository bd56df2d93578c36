### Model-translated from en.ftl.

## The language itself

language-name = हिन्दी
language-direction = ltr
language-decimal-mark = { "." }
language-unknown = snl को { $code } भाषा नहीं आती; { $codes } चुनें
verbatim = { $text }
list-separator = { ", " }
list-and = { $others } और { $last }
list-or = { $others } या { $last }

## Players

player-number = खिलाड़ी { $number }
colour-red = लाल
colour-blue = नीला
colour-green = हरा
colour-yellow = पीला
colour-purple = बैंगनी
colour-orange = नारंगी
colour-cyan = फ़िरोज़ी
colour-pink = गुलाबी

## Boards

board-classic = साँप-सीढ़ी
    .about = Milton Bradley वाला मशहूर बोर्ड
board-quick = नन्हे कदम
    .about = पाँच मिनट, छोटे बच्चों के लिए
board-powers = ढाल और बूस्ट
    .about = ढालों और बूस्ट के साथ
board-long = लंबी चढ़ाई
    .about = दो लोगों के लिए बीस मिनट
board-demo = डेमो
    .about = उदाहरणों के लिए सादा बोर्ड
board-times-tables = पहाड़े
    .about = पाठ: हर चाल पर 2 × 2 से 10 × 10 तक का एक सवाल
board-first-words = पहले शब्द
    .about = पाठ: हर खाने में एक तस्वीर और उसका नाम
board-conversation = आइए बात करें
    .about = पाठ: हर खाने में बातचीत का एक विषय
lesson-words =
    🐈 बिल्ली
    🐕 कुत्ता
    ☀️ सूरज
    🍎 सेब
    🐟 मछली
    🏠 घर
    ⚽ गेंद
    🐦 चिड़िया
    🌳 पेड़
    🥛 दूध
    🚌 बस
    🌙 चाँद
    🥚 अंडा
    🐄 गाय
    📕 किताब
    👟 जूता
    🌸 फूल
    🐸 मेंढक
    🍌 केला
    🚗 कार
    ✋ हाथ
    🦆 बत्तख
    🍞 ब्रेड
    ⛵ नाव
    🐘 हाथी
    🛏️ पलंग
    🔑 चाबी
    🐎 घोड़ा
    🎂 केक
    ⭐ तारा
lesson-talk =
    आज आपने क्या खाया?
    अपने घर के बारे में बताएँ।
    किस बात पर हँसी आती है?
    सामने की तीन चीज़ें बताएँ।
    पक्की दोस्ती किससे है?
    आज मौसम कैसा है?
    कौन-सा जानवर बनना चाहेंगे?
    आप स्कूल कैसे जाते हैं?
    आपको क्या अच्छे से आता है?
    मनपसंद फ़िल्म पर बात करें।
    कल आपने क्या किया?
    कहाँ जाने का मन है?
    परिवार के बारे में बताएँ।
    आपको किससे डर लगता है?
    कौन-सा मौसम सबसे पसंद है?
    आपको क्या पकाना आता है?
    अपना मनपसंद खेल बताएँ।
    कल क्या करने का इरादा है?
    किसी साथी के बारे में बताएँ।
    कैसे गाने पसंद हैं?
    अच्छा दिन कैसा होता है?
    छुट्टियों का किस्सा सुनाएँ।
    क्या सीखने का मन है?
    सबसे ज़्यादा मदद कौन करता है?
    सबसे अच्छा तोहफ़ा क्या मिला?
    आपका शहर या गाँव कैसा है?
    बड़े होकर क्या बनना है?
    किसी साथी से सवाल पूछें।
    आपको किस बात पर गर्व है?
    अपनी एक इच्छा बताएँ!

## Kinds of cell

cell-snake = साँप
    .rule = साँप आपको नीचे अपनी पूँछ तक ले जाता है।
cell-ladder = सीढ़ी
    .rule = सीढ़ी आपको अपने ऊपरी सिरे तक ले जाती है।
cell-shield = ढाल
    .rule = ढाल अगले साँप को रोक देती है।
cell-boost = बूस्ट
    .rule = बूस्ट अगली चाल को दुगना कर देता है।
cell-move = तीर
    .rule = तीर पर जितना लिखा हो, उतने खाने आगे या पीछे जाएँ।
cell-miss-a-turn = बारी छोड़ें
    .rule = रेत-घड़ी पर आएँ तो अगली बारी छोड़ें।
cell-roll-again = फिर फेंकें
    .rule = पासे वाले खाने पर आएँ तो फिर से पासा फेंकें।
cell-swap = अदला-बदली
    .rule = दो तीरों पर आएँ तो सबसे आगे वाली गोटी से जगह बदलें।
cell-question = सवाल
    .rule = सवाल के निशान पर एक सवाल का जवाब दें। जवाब गलत हो तो अपनी पिछली जगह लौटें।

## Power-ups

power-up-shield = ढाल
power-up-boost = बूस्ट
power-up-key = चाबी
power-up-star = तारा

## House rules

option-start = शुरुआत
    .help = गोटियाँ कहाँ से चलें: बोर्ड के बाहर (0) से या खाना 1 से
option-start-0 = बोर्ड के बाहर से
    .rule = बोर्ड के बाहर से शुरू करें और { $dice } फेंकें।
option-start-1 = खाना 1 से
    .rule = 1 से शुरू करें और { $dice } फेंकें।
option-enter = गोटी खोलने के लिए
    .help = वे अंक जिनके आने पर गोटी खुलती है
option-enter-none = कोई भी अंक
option-enter-some = { $faces } लाएँ
    .rule = गोटी खोलने के लिए { $faces } लाएँ।
option-finish = मंज़िल
    .help = चाल आखिरी खाने से आगे जाए तो क्या हो
option-finish-exact = ठीक उतना ही अंक
    .rule = जीतने के लिए ठीक { $last } पर पहुँचें; अंक ज़्यादा आए तो वहीं रुकें।
option-finish-bounce = टकराकर लौटें
    .rule = जीतने के लिए ठीक { $last } पर पहुँचें; अंक ज़्यादा आए तो बचे कदम पीछे चलें।
option-finish-overshoot = ज़्यादा अंक भी चलेगा
    .rule = जीतने के लिए { $last } तक पहुँचें या उसे पार करें।
option-jumps = छलाँगें
    .help = एक छलाँग दूसरी पर खत्म हो तो आगे बढ़ें या नहीं
option-jumps-chain = एक के बाद एक
    .rule = साँप या सीढ़ी से जहाँ पहुँचें, वहाँ दूसरा साँप या सीढ़ी हो तो उससे भी उतरें या चढ़ें।
option-jumps-once = एक चाल में एक
    .rule = एक चाल में सिर्फ़ एक साँप या सीढ़ी लागू होगी।
option-extra-roll = फिर फेंकें
    .help = क्या आने पर एक और चाल मिले
option-extra-roll-none = कभी नहीं
option-extra-roll-six = छक्का आने पर
    .rule = छक्का आए तो फिर से फेंकें।
option-extra-roll-doubles = डबल आने पर
    .rule = डबल (एक जैसे अंक) आए तो फिर से फेंकें।
option-third-extra = तीसरा छक्का या डबल
    .help = एक ही बारी में तीसरी बार एक और चाल मिले तो क्या हो
option-third-extra-allow = हमेशा की तरह गिनें
option-third-extra-skip = न गिनें
    .rule = { $earner ->
        [doubles] एक बारी में तीसरा डबल नहीं गिना जाता और बारी खत्म हो जाती है।
       *[six] एक बारी में तीसरा छक्का नहीं गिना जाता और बारी खत्म हो जाती है।
    }
option-third-extra-cancel = बारी रद्द
    .rule = { $earner ->
        [doubles] एक बारी में तीसरा डबल आए तो पूरी बारी रद्द हो जाती है।
       *[six] एक बारी में तीसरा छक्का आए तो पूरी बारी रद्द हो जाती है।
    }
option-third-extra-restart = वापस शुरुआत पर
    .rule = { $earner ->
        [doubles] एक बारी में तीसरा डबल आए तो शुरुआत पर लौटें।
       *[six] एक बारी में तीसरा छक्का आए तो शुरुआत पर लौटें।
    }
option-capture = गोटी काटना
    .help = दूसरी गोटियों पर पहुँचने से वे शुरुआत पर लौट जाती हैं
option-capture-off = बंद
option-capture-on = चालू
    .rule = दूसरों की गोटी पर पहुँचकर उसे काटें और शुरुआत पर भेजें।
option-until = कब तक खेलें
    .help = खेल पहली जीत पर रुके, या सबका स्थान तय होने तक चले
option-until-first = किसी के जीतने तक
option-until-all = सबका स्थान तय होने तक
    .rule = सबका स्थान तय होने तक खेलते रहें।
option-pick-die = पासा चुनें
    .help = खिलाड़ी सारे पासे देखकर चुने कि किससे चलना है
option-pick-die-off = बंद
option-pick-die-on = चालू
    .rule = कोई एक पासा चुनें और सिर्फ़ उसी के हिसाब से चलें।
option-ask = सवाल
    .help = गोटी के कहाँ पहुँचने पर सवाल पूछा जाए
option-ask-auto = बोर्ड के हिसाब से
option-ask-marked = सवाल वाले खानों पर
option-ask-jumps = साँपों और सीढ़ियों पर भी
    .rule = सीढ़ी या साँप पर सवाल का जवाब दें: जवाब सही हो तो सीढ़ी चढ़ें या साँप से बचें।
option-ask-always = हर खाने पर
    .rule = जहाँ भी पहुँचें, सवाल का जवाब दें। जवाब सही हो तो सीढ़ी चढ़ें या साँप से बचें। बाकी खानों पर जवाब गलत हो तो वापस लौटें।
option-value-unknown = { $key } में { $value } नहीं चलेगा; { $values } चुनें
option-faces-unknown = { $key } में { $value } नहीं चलेगा; 1,6 जैसे अंक दें, या none लिखें

## Other rules

rules-dice = { $faces ->
        [6] { "" }
       *[other] { $faces } फलकों { $count ->
            [one] वाला
           *[other] वाले
        }{ " " }
    }{ $count ->
        [1] एक
        [2] दो
        [3] तीन
       *[4] चार
    } { $weighted ->
        [true] { "वज़नदार " }
       *[false] { "" }
    }{ $count ->
        [one] पासा
       *[other] पासे
    }
rules-jumps = सीढ़ी से ऊपर चढ़ें और साँप से नीचे फिसलें।
rules-first-die = { $cell } से आगे सिर्फ़ पहला पासा गिना जाता है।

## A roll, told

roll-told = { $name } ने पासा फेंका: { $dice }। { $story }
roll-thrown = { $name } ने पासा फेंका: { $dice }।
roll-then = { " " }
roll-walk = गोटी { $from } से { $to } पर पहुँची।
roll-void-restart = { $earner ->
    [doubles] लगातार तीसरा डबल आया, तो गोटी शुरुआत पर लौटी।
   *[six] लगातार तीसरा छक्का आया, तो गोटी शुरुआत पर लौटी।
}
roll-void-stay = { $earner ->
    [doubles] लगातार तीसरा डबल आया, तो गोटी { $to } पर ही रही।
   *[six] लगातार तीसरा छक्का आया, तो गोटी { $to } पर ही रही।
}
roll-void-back = { $earner ->
    [doubles] लगातार तीसरा डबल आया, तो गोटी { $to } पर लौटी।
   *[six] लगातार तीसरा छक्का आया, तो गोटी { $to } पर लौटी।
}
roll-held = गोटी खोलने के लिए { $faces } चाहिए।
roll-too-high = अंक ज़्यादा आया: ठीक { $needed } चाहिए। गोटी { $cell } पर ही रही।
roll-first-die = सिर्फ़ पहला पासा गिना गया।
roll-pick = { $steps } वाला पासा चुना।
roll-boost = बूस्ट से चाल { $steps } की हो गई।
roll-bounce = मंज़िल से टकराकर { $to } पर लौटी।
roll-right = जवाब सही रहा।
roll-right-snake = सही जवाब ने साँप से बचा लिया।
roll-wrong = जवाब गलत रहा।
roll-wrong-ladder = गलत जवाब से सीढ़ी छूट गई।
roll-back = गोटी { $to } पर लौटी।
roll-ladder = सीढ़ी चढ़कर { $to } पर पहुँची।
roll-snake = साँप ने काटा, गोटी { $to } पर आ गई।
roll-move-on = गोटी आगे बढ़कर { $to } पर गई।
roll-move-back = गोटी पीछे हटकर { $to } पर गई।
roll-jump = { $kind } ने { $to } पर पहुँचा दिया।
roll-shield = ढाल ने साँप को रोक दिया।
roll-spend = { $kind } पर { $power } का इस्तेमाल हुआ।
roll-pick-up = अब { $name } के पास { $power } है।
roll-capture = { $other } की गोटी कटकर शुरुआत पर लौटी।
roll-swap = { $other } से जगह बदलकर गोटी { $to } पर पहुँची।
roll-nobody-ahead = जगह बदलने के लिए आगे कोई नहीं है।
roll-miss-turn = अगली बारी छूटेगी।
roll-passed-over = { $other } की बारी छूटी।
roll-win = { $name } की जीत हुई!
roll-finish = { $name } को { $place ->
    [1] पहला
    [2] दूसरा
    [3] तीसरा
    [4] चौथा
    [6] छठा
   *[other] { $place }वाँ
} स्थान मिला।
roll-extra = { $name } को एक और चाल मिली।

## Moves not played

play-game-over = खेल खत्म हो चुका है
play-out-of-faces = पहले से तय किए हुए पासे के अंक खत्म हो गए
play-bad-throw = { $dice } पर ऐसा नहीं आ सकता; 1 से { $faces } तक { $count ->
        [one] का एक अंक
       *[other] के { $count } अंक
    } दें
play-too-long = { $rolls } चालों के बाद खेल अधूरा ही रोक दिया गया: यह बहुत लंबा है, या गोटी काटने की वजह से शायद कभी खत्म न हो; साँप कम करें या गोटी काटना बंद करें
play-not-your-turn = अभी किसी और की बारी है
play-waits-for-pick = पासा चुनना बाकी है; कोई एक पासा चुनें
play-waits-for-answer = इस चाल में जवाब देना बाकी है
play-waits-for-roll = अभी न कुछ चुनना है, न जवाब देना है; पासा फेंकें
play-nothing-to-overrule = पिछली चाल में कोई सवाल नहीं था
dice-unknown = { $text } किसी पासे का नाम नहीं है; छह फलकों वाले दो पासों के लिए 2d6 लिखें

## Faults in a set-up

fault = { $cause }; { $fix }
fault-title = बोर्ड का नाम बहुत लंबा है या उसमें कंट्रोल कैरेक्टर है
    .fix = { $most } अक्षरों तक की एक लाइन लिखें
fault-cells = बोर्ड में खानों की गिनती { $cells } नहीं हो सकती
    .fix = cells को 2 से { $most } तक रखें
fault-columns = { $cells } खानों के बोर्ड में { $columns } कॉलम नहीं हो सकते
    .fix = columns को 1 से { $cells } तक रखें
fault-own-cell = { $kind } ({ $from } से { $to }) के दोनों सिरे एक ही खाने में हैं
    .fix = एक सिरा खिसकाएँ, या इसे हटाएँ
fault-snake-up = { $from } से { $to } वाला साँप ऊपर जाता है
    .fix = इसके सिरे आपस में बदलें, या इसे सीढ़ी बनाएँ
fault-ladder-down = { $from } से { $to } वाली सीढ़ी नीचे जाती है
    .fix = इसके सिरे आपस में बदलें, या इसे साँप बनाएँ
fault-ends-below = { $kind } ({ $from } से { $to }) का सिरा { $cells } खानों के बोर्ड से बाहर है
    .fix = सिरा { $lowest } से { $cells } तक कहीं रखें
fault-ends-beyond = { $kind } ({ $from } से { $to }) का सिरा { $cells } खानों के बोर्ड से बाहर है
    .fix = सिरा { $lowest } से { $cells } तक कहीं रखें, या खाने बढ़ाएँ
fault-lies-below = “{ $kind }” की जगह, { $cell }, बोर्ड से बाहर है
    .fix = इसे 1 से { $highest } तक कहीं रखें
fault-lies-beyond = “{ $kind }” की जगह, { $cell }, बोर्ड से बाहर है
    .fix = इसे 1 से { $highest } तक कहीं रखें, या खाने बढ़ाएँ
fault-lies-on-last = “{ $kind }” की जगह, { $cell }, आखिरी खाना है
    .fix = इसे 1 से { $highest } तक कहीं रखें, या खाने बढ़ाएँ
fault-two-alike = खाना { $cell } में “{ $kind }” दो बार है
    .fix = एक खाने में एक ही चीज़ आती है, इसलिए एक को खिसकाएँ या हटाएँ
fault-two-things = खाना { $cell } में “{ $other }” और “{ $kind }” दोनों हैं
    .fix = एक खाने में एक ही चीज़ आती है, इसलिए एक को खिसकाएँ या हटाएँ
fault-loop = छलाँगों से गोल चक्कर बनता है: { $cells }
    .fix = एक सिरा खिसकाएँ, या jumps को once करें
    .plain = इन साँपों और सीढ़ियों से गोल चक्कर बनता है: { $cells }। इनका कोई एक सिरा खिसकाएँ।
fault-loop-then = { " से " }
fault-loop-through = खाना { $cell } से गुज़रने वाली छलाँगों से गोल चक्कर बनता है
    .fix = इनमें से एक को खिसकाएँ, या jumps को once करें
    .plain = खाना { $cell } से गुज़रने वाले साँपों और सीढ़ियों से गोल चक्कर बनता है। इनका कोई एक सिरा खिसकाएँ।
fault-doubles = एक पासे से extra-roll doubles नहीं हो सकता
    .fix = dice को 2d6 करें, या दूसरा extra-roll चुनें
    .plain = एक पासे से डबल नहीं आ सकता। “अपने नियम” में दो पासे चुनें, या “फिर फेंकें” बदलें।
fault-pick-die = pick-die के लिए एक से ज़्यादा पासे चाहिए
    .fix = dice को 2d6 करें, या pick-die बंद करें
    .plain = एक ही पासा हो तो चुनने को कुछ नहीं रहता। “अपने नियम” में दो पासे चुनें, या “पासा चुनें” बंद करें।
fault-six = { $dice } से extra-roll six नहीं हो सकता
    .fix = कम से कम छह फलकों वाले पासे लें
    .plain = इन पासों में छक्का नहीं है। “अपने नियम” में दूसरे पासे चुनें, या “फिर फेंकें” बदलें।
fault-third-extra = third-extra { $value } के लिए extra-roll चाहिए
    .fix = extra-roll को six या doubles करें
    .plain = एक बारी में तीन बार फेंकने का मौका किसी को नहीं मिलता। “अपने नियम” में “फिर फेंकें” या “तीसरा छक्का या डबल” बदलें।
fault-start = गोटियाँ { $cell } से शुरू नहीं कर सकतीं
    .fix = start को 0 या 1 करें
fault-dice = पासे { $dice } नहीं हो सकते
    .fix = 2 से { $faces } फलकों वाले 1 से { $count } पासे लें, जिनके अलग-अलग नतीजे { $throws } से ज़्यादा न हों, जैसे 4d6, 2d20 या 1d100
fault-enter = enter को { $face } चाहिए, जो { $dice } पर नहीं आ सकता
    .fix = 1 से { $faces } तक के अंक लिखें
    .plain = इन पासों पर { $face } नहीं आ सकता। “अपने नियम” में दूसरे पासे चुनें, या “गोटी खोलने के लिए” बदलें।
fault-weight-count = वज़नों की गिनती { $count } है, जो { $dice } से मेल नहीं खाती
    .fix = हर अंक का एक, यानी { $faces } वज़न दें, या दूसरे पासे लें
fault-weight = वज़न { $weight } नहीं हो सकता
    .fix = 0 या उससे बड़ी सीमित संख्याएँ लिखें
fault-weights-zero = सारे वज़न शून्य हैं
    .fix = किसी अंक को 0 से ज़्यादा वज़न दें
fault-skill = skill में { $skill } नहीं चलेगा
    .fix = सही जवाब की संभावना दें, 0 से ऊपर और 1 तक, जैसे 0.75
fault-language = { $code } किसी भाषा का कोड नहीं है
    .fix = en, es या hi जैसा कोड लिखें
fault-label-off = { $cell } वाला लेबल बोर्ड से बाहर है
    .fix = इसे 1 से { $cells } तक कहीं रखें, या खाने बढ़ाएँ
fault-label-long = { $cell } वाला लेबल { $most } अक्षरों से लंबा है
    .fix = इसे छोटा करें
fault-questions-many = कुल { $count } सवाल हैं
    .fix = ज़्यादा से ज़्यादा { $most } रखें
fault-question-empty = सवाल { $number } खाली है, या उसका कोई जवाब खाली है
    .fix = इसे भरें, या हटाएँ
fault-question-long = सवाल { $number } बहुत लंबा है
    .fix = सवाल { $text } अक्षरों तक और हर जवाब { $answer } अक्षरों तक रखें, और { $answers } से ज़्यादा जवाब न दें
fault-question-no-right = सवाल { $number } में गलत जवाब तो हैं, पर सही जवाब नहीं है
    .fix = सही जवाब जोड़ें
fault-question-both = सवाल { $number } में “{ $answer }” सही जवाब भी है और गलत भी
    .fix = दोनों में से एक हटाएँ
fault-too-large = यह खेल इतना बड़ा है कि जाँचा नहीं जा सकता: इसके मॉडल में { $states } से ज़्यादा स्थितियाँ या { $transitions } से ज़्यादा बदलाव हैं
    .fix = खाने, पासे या पावर कम करें, या दूसरा third-extra चुनें
fault-dead-end = गोटी { $count ->
        [one] इस खाने
       *[other] इन खानों
    } पर पहुँचकर कभी मंज़िल तक नहीं जा सकती: { $cells }
    .fix = आगे का रास्ता खोलें: साँप खिसकाएँ, सीढ़ी जोड़ें, या पासे या मंज़िल का नियम बदलें
fault-dead-end-when-right = हर जवाब सही हो तो गोटी { $count ->
        [one] इस खाने
       *[other] इन खानों
    } से कभी मंज़िल तक नहीं जा सकती: { $cells }
    .fix = skill को 1 से कम रखें, या ऐसा रास्ता खोलें जिसमें गलत जवाब की ज़रूरत न हो
fault-run = { $first } से { $last }
fault-more = वगैरह
fault-position = गोटी { $cell } से शुरू नहीं कर सकती
    .fix = { $lowest } से { $highest } तक का कोई खाना चुनें
fault-position-seats = खिलाड़ियों की गिनती { $players } है, पर दिए गए खानों की { $cells }
    .fix = हर खिलाड़ी के लिए एक खाना दें
fault-snapshot = सेव की हुई चालें सेव किए हुए खेल से मेल नहीं खातीं
    .fix = इसे ऐसी कॉपी से वापस लाएँ जिसे बदला न गया हो
fault-no-players = कोई नहीं खेल रहा
    .fix = 1 से { $most } खिलाड़ी रखें
fault-many-players = खिलाड़ी बहुत ज़्यादा हैं
    .fix = 1 से { $most } खिलाड़ी रखें
fault-name-long = खिलाड़ी { $number } का नाम { $most } अक्षरों से लंबा है
    .fix = इसे छोटा करें
fault-name-control = { $name } नाम में कंट्रोल कैरेक्टर है
    .fix = उसे हटाएँ
fault-name-empty = खिलाड़ी { $number } का नाम खाली है
    .fix = हर खिलाड़ी का नाम लिखें
fault-name-taken = दो खिलाड़ियों का नाम { $name } है
    .fix = सबको अलग नाम दें
fault-colour-taken = दो खिलाड़ियों ने { $colour } रंग चुना है
    .fix = सबको अलग रंग दें

## Page: frame

page-title = साँप-सीढ़ी
page-language = भाषा
page-sound = आवाज़
page-zoom = बोर्ड बड़ा करके देखें
page-dismiss = बंद करें
page-no-answer = सर्वर जवाब नहीं दे रहा। अपना कनेक्शन जाँचें, फिर दोबारा कोशिश करें।
page-reconnecting = फिर से जुड़ रहे हैं… आपका खेल सुरक्षित है।
page-not-loaded = पेज का एक हिस्सा लोड नहीं हुआ। पेज रीलोड करें; आपके खेल सुरक्षित हैं।
page-storage-blocked = यह ब्राउज़र पेज को कुछ भी सेव नहीं करने देता। आप खेल सकते हैं, पर पेज बंद या रीलोड करने पर आपके खेल और बोर्ड मिट जाएँगे।
page-storage-full = इस ब्राउज़र में खेल के लिए जगह नहीं बची। डिवाइस में थोड़ी जगह खाली करें, फिर दोबारा कोशिश करें।
page-no-game = यहाँ कोई खेल नहीं है
page-no-game-why = देख लें कि पूरा लिंक कॉपी हुआ है।
page-new-game = नया खेल

## Page: tokens

page-token-red = लाल दिल
    .colour = लाल
    .animal = लेडीबग
page-token-blue = नीला तारा
    .colour = नीला
    .animal = व्हेल
page-token-green = हरा त्रिकोण
    .colour = हरा
    .animal = मेंढक
page-token-yellow = पीला वर्ग
    .colour = पीला
    .animal = चूज़ा
page-token-purple = बैंगनी चाँद
    .colour = बैंगनी
    .animal = यूनिकॉर्न
page-token-orange = नारंगी हीरा
    .colour = नारंगी
    .animal = लोमड़ी
page-token-cyan = फ़िरोज़ी बूँद
    .colour = फ़िरोज़ी
    .animal = डॉल्फ़िन
page-token-pink = गुलाबी क्रॉस
    .colour = गुलाबी
    .animal = फ़्लेमिंगो
page-computer-name = { $token } रोबोट

## Page: home

page-welcome = चलिए, खेलें!
page-play = खेलें
page-invite = दूसरों को बुलाएँ
page-continue = जारी रखें
page-continue-with = { $names } · { $board }
page-forget = यह खेल लिस्ट से हटाएँ
page-more-games = { $count } और खेल
page-players = खिलाड़ी
page-add-player = खिलाड़ी जोड़ें
page-add-computer = कंप्यूटर जोड़ें
page-name-of = खिलाड़ी { $number } का नाम
page-change-token = { $name } की गोटी बदलें
page-remove-name = { $name } को हटाएँ
page-easy = आसान कंप्यूटर
page-easy-about = ये बिना सोचे कोई भी पासा चुन लेते हैं।
page-little = पाँच साल के बच्चे के लिए
page-little-about = छोटा बोर्ड, जानवर, और हर कदम की बोलकर गिनती।
page-board = बोर्ड
page-board-summary =
    { $cells } खानों का बोर्ड, { $snakes } साँप और { $ladders ->
        [one] { $ladders } सीढ़ी
       *[other] { $ladders } सीढ़ियाँ
    }
page-ordered = मनचाहा बोर्ड
page-ordered-about = आपके समय के हिसाब से नया बोर्ड
page-minutes = मिनट
page-minutes-wanted = लिखें कि खेल कितने मिनट चले, 1 से { $most } तक।
page-another = दूसरा बनाएँ
page-previous = पिछला वाला
page-ordering = आपका बोर्ड बन रहा है…
page-order-wanted = अभी कोई बोर्ड नहीं बना
page-own = आपका अपना
page-own-about = फ़ाइल से, या आपका बनाया हुआ
page-open-files = बोर्ड की फ़ाइलें खोलें
page-reading = आपका बोर्ड पढ़ा जा रहा है…
page-file-wanted = पहले बोर्ड की फ़ाइल खोलें
page-your-board = आपका बोर्ड
page-cells = खाने
page-no-size = फ़ाइल में नहीं लिखा कि बोर्ड में कितने खाने हैं। गिनती गलत हो तो बदल दें।
page-make = बोर्ड बनाएँ
page-edit = यह बोर्ड बदलें
page-house-rules = अपने नियम
page-rules-changed =
    { $count ->
        [one] { $count } बदला
       *[other] { $count } बदले
    }
page-usual-rules = आम नियमों से खेलें
page-dice-label = पासे
page-dice =
    { $count ->
        [one] एक पासा
       *[other] { $count } पासे
    }
page-dice-sided =
    { $count ->
        [one] एक पासा, { $faces } फलकों वाला
       *[other] { $count } पासे, { $faces } फलकों वाले
    }
page-length = करीब { $minutes } मिनट
page-spread = आम तौर पर { $shortest } से { $longest }

## Page: lobby

page-who-plays = कौन-कौन खेलेगा?
page-your-name = आपका नाम
page-other-name = इसी डिवाइस पर कोई और
page-token = गोटी
page-join = शामिल हों
page-add = जोड़ें
page-remove = हटाएँ
page-starts-with = { $name } को भी खेल में जोड़ा जाएगा। { $name } को न जोड़ना हो तो ऊपर से नाम मिटा दें।
page-not-back = इनका लौटना बाकी है: { $names }।
page-removed = आपको इस खेल से हटा दिया गया है। आप फिर से शामिल हो सकते हैं, या रुककर देख सकते हैं।
page-invite-others = बाकी सबको बुलाएँ
page-link = यह लिंक भेजें, या कोड स्कैन करें
page-qr = लिंक का QR कोड
page-copy-link = लिंक कॉपी करें
page-copied = कॉपी हो गया
page-copy-by-hand = लिंक चुना हुआ है। इसे खुद कॉपी कर लें।
page-loopback = यह लिंक सिर्फ़ इसी कंप्यूटर पर चलता है।
page-loopback-fix = अपने नेटवर्क के दूसरे डिवाइस जोड़ने के लिए सर्वर बंद करें और इस कमांड से फिर चलाएँ। खेल यहीं रहेगा।
page-move-seat = दूसरे डिवाइस पर जाएँ
page-seat-link = दूसरे डिवाइस पर खेल जारी रखने के लिए वहाँ यह लिंक खोलें। इसे किसी को न दें: जिसके पास यह होगा, वह आपकी जगह खेल सकेगा।
page-copy-seat-link = मेरा लिंक कॉपी करें
page-sealed = किसी के शामिल होने से पहले ही पासे सील कर दिए जाते हैं। सील:
page-in-seconds = ({ $seconds } सेकंड बाद दबा सकेंगे)

## Page: game

page-your-turn = आपकी बारी
page-turn-of = { $name } की बारी
page-wins = { $name } की जीत!
page-rolls = { $name } ने पासा फेंका: { $dice }
page-hop = कूदें!
page-waiting = इंतज़ार…
page-no-connection = कनेक्शन नहीं है
page-pick = पासा चुनें
page-pick-to = { $cell } पर
page-pick-stays = यहीं
page-hint = सुझाव
page-undo-asked =
    { $rolls ->
        [0] { $name } ने यह चाल वापस लेने को कहा है।
        [one] { $name } ने पिछली चाल वापस लेने को कहा है।
       *[other] { $name } ने पिछली { $rolls } चालें वापस लेने को कहा है।
    }
page-answer-wanted = क्या आपको मंज़ूर है?
page-waiting-for = { $names } का इंतज़ार है।
page-removed-watching = खेल शुरू होने से पहले आपको हटा दिया गया था, इसलिए आप दर्शक हैं।
page-started-without = खेल आपके आने से पहले शुरू हो गया था, इसलिए आप दर्शक हैं।

## Page: notes under a name

page-you =
    { $count ->
        [one] आप
       *[other] यह डिवाइस
    }
page-is-computer = कंप्यूटर
page-has-stand-in = कंप्यूटर खेल रहा है
page-has-left = खेल छोड़ा
page-is-away = मौजूद नहीं
page-on-cell = { $cell } पर
page-at-start = शुरुआत पर
page-holds =
    { $name ->
        [shield] ढाल
        [boost] बूस्ट
       *[other] { $name }
    }
page-misses-turn = बारी छूटेगी
page-to-win = जीत का मौका
page-place =
    { $place ->
        [1] पहला
        [2] दूसरा
        [3] तीसरा
        [4] चौथा
        [6] छठा
       *[other] { $place }वाँ
    }
page-place-caption = स्थान

## Page: after a game

page-history = पिछली चालें
page-history-order = पिछली चालें, सबसे नई पहले
page-undone = वापस ली गई
page-rules = नियम और बोर्ड
page-seats = ब्रेक लें या खेल छोड़ें
page-leave-sure = खेल पक्का छोड़ना है तो फिर से दबाएँ
page-end-sure = सबके लिए खेल खत्म करना है तो फिर से दबाएँ
page-fair-dice = निष्पक्ष पासे
page-fair-dice-about = हर चाल एक गुप्त कोड से तय होती है, जो किसी के शामिल होने से पहले सील हुआ था, और उन रैंडम अंकों से जो हर खिलाड़ी के डिवाइस ने जोड़े।
page-seal = सील:
page-secret = गुप्त कोड:
page-check-later = खेल खत्म होने पर आप यहाँ से उसका रिकॉर्ड डाउनलोड करके हर चाल जाँच सकते हैं।
page-download-record = रिकॉर्ड डाउनलोड करें
page-check-with = जिस फ़ोल्डर में यह सेव है, उसमें टर्मिनल खोलकर जाँचें:
page-see-board = बोर्ड देखें
page-to-rematch = अगले खेल पर जाएँ

## Question card

class-question-for = { $name } के लिए सवाल
class-ask-aloud = कोई बोलकर एक सवाल पूछे
class-say-it = अपना जवाब बोलकर बताएँ। फ़ैसला होस्ट का होगा।
class-waiting = { $name } के जवाब का इंतज़ार है
class-your-answer = आपका जवाब
class-peek = जवाब दिखाएँ
class-right = सही!
class-wrong = सही नहीं
class-passed = सवाल छोड़ा
class-answer-is = जवाब है: { $answer }

## Teacher's buttons

class-projector = प्रोजेक्टर मोड
class-leave-projector = सामान्य मोड
class-end-sure = खेल अभी खत्म करें? स्थान गोटियों की जगह से तय होंगे।
class-end-now = अभी खत्म करें
class-play-on = खेलते रहें
class-see-report = देखें कहाँ चूक हुई

## Teacher's report

class-report = किस टीम से कहाँ चूक हुई
class-download = स्प्रेडशीट के लिए डाउनलोड करें
class-close = बंद करें
class-place = स्थान { $place }
class-score = { $asked } में से { $right } सही
class-not-asked = कोई सवाल नहीं आया
class-missed-none = कोई चूक नहीं!
class-hardest = इन्हें दोहरा लें
class-missed-times = { $asked } में से { $missed } बार चूक

## Maker: start

maker-title = बोर्ड बनाएँ
maker-lead = अपने शब्दों या सवालों से अपने पाठ के मुताबिक खेल बनाएँ।
maker-missing = वह बोर्ड इस ब्राउज़र में सेव नहीं है। बोर्ड को दूसरे डिवाइस पर ले जाने के लिए “शेयर करें” दबाएँ।
maker-start-order = अपने पाठ से शुरू करें
maker-name = नाम
maker-untitled = मेरा बोर्ड
maker-order-list = चाहें तो अपने शब्द या सवाल पेस्ट करें, हर लाइन में एक
maker-list-example =
    बिल्ली 🐈
    कुत्ता 🐕
    मछली 🐟
maker-use = लिस्ट का क्या करें
maker-use-labels = खानों में लिखें
maker-use-asked = खानों में लिखें, और हर एक के बारे में पूछें
maker-use-questions = ये सवाल साँपों और सीढ़ियों पर पूछें
maker-use-quiz = ये सवाल हर खाने पर पूछें
maker-minutes = मिनट
maker-teams = टीमें
maker-pace = एक बारी का समय
maker-seconds = { $count } सेकंड
maker-skill = सही जवाब
maker-cells = खाने
maker-columns = एक पंक्ति में खाने
maker-automatic = अपने-आप
maker-number-range = { $least } से { $most } तक की कोई पूर्ण संख्या लिखें।
maker-list-too-long = लिस्ट के लिए { $words } खाने चाहिए। { $cells } से ज़्यादा लिखें, या “खाने” खाली छोड़ दें।
maker-repeated = बोर्ड में खाने आपकी लिस्ट की लाइनों से ज़्यादा हैं, इसलिए लिस्ट दोहराई गई है।
maker-make = मेरा बोर्ड बनाएँ
maker-working = काम चल रहा है…
maker-start-ready = बने-बनाए बोर्ड से शुरू करें
maker-open-file = बोर्ड की फ़ाइल खोलें
maker-size-assumed = { $count ->
    [one] फ़ाइल में साइज़ नहीं लिखा, इसलिए बोर्ड में { $count } खाना है। इसे “खेल” में बदल सकते हैं।
   *[other] फ़ाइल में साइज़ नहीं लिखा, इसलिए बोर्ड में { $count } खाने हैं। इसे “खेल” में बदल सकते हैं।
}
maker-my-boards = मेरे बोर्ड
maker-my-boards-help = ये सिर्फ़ इसी ब्राउज़र में सेव हैं। किसी को हमेशा के लिए रखना हो तो उसे खोलकर “शेयर करें” दबाएँ।
maker-board-about = { $cells ->
    [one] { $cells } खाना · { $date }
   *[other] { $cells } खाने · { $date }
}
maker-remove-board = { $name } हटाएँ
maker-board-removed = { $name } को हटा दिया गया।
maker-put-back = वापस लाएँ

## A board in a link

maker-link-broken = यह लिंक नहीं खुल रहा
maker-link-broken-help = लिंक का कुछ हिस्सा छूट गया है या बदल गया है। पूरा लिंक फिर से कॉपी करें, या बोर्ड की फ़ाइल माँग लें।
maker-edit-copy = कॉपी बनाकर बदलें

## Editor

maker-undo = वापस लें
maker-redo = फिर करें
maker-share = शेयर करें
maker-print = प्रिंट करें
maker-play = खेलें
maker-close = बंद करें
maker-mend-first = इस बोर्ड पर अभी नहीं खेल सकते। पहले लाल निशान वाली चीज़ें ठीक करें।
maker-not-kept = यह ब्राउज़र आपका बोर्ड सेव नहीं कर सकता, क्योंकि इसकी स्टोरेज भरी है या बंद है। जाने से पहले “शेयर करें” दबाकर इसे फ़ाइल में सेव कर लें।
maker-other-tab = यह बोर्ड दूसरे टैब में बदला गया था, और वही बदलाव दिख रहा है। “वापस लें” से आपका वाला लौट आएगा।
maker-other-tab-replaced = यह बोर्ड दूसरे टैब में भी बदला गया था। “वापस लें” से वह वाला लौट आएगा।
maker-board = बोर्ड
maker-keys = तीर वाले बटनों से बोर्ड पर घूमें। Space से सिरा उठाएँ या नया साँप या सीढ़ी शुरू करें, और उसी से रखें। Enter से लेबल बदलें। Delete से खाने में रखी चीज़ हटाएँ।
maker-carrying = उठा लिया। तीर वाले बटनों से खिसकाएँ। Space से रखें, या Escape से वापस रख दें।
maker-cell = खाना { $cell }
maker-jump = { $kind }, { $from } से { $to } तक
maker-tab-cell = खाना
maker-tab-labels = शब्द
maker-tab-questions = सवाल
maker-tab-settings = खेल

## Figures

maker-figures = समय और जीत के मौके
maker-about = करीब { $minutes } मिनट
maker-change = { $minutes } मिनट
maker-spread = 10 में से 8 खेल { $shortest } से { $longest } मिनट चलते हैं।
maker-chances = जीत का मौका
maker-no-figures = बोर्ड की गड़बड़ियाँ ठीक होने पर यहाँ खेल का समय दिखेगा।
maker-fit = { $minutes } मिनट में फ़िट करें
maker-fit-kept = { $count ->
    [one] पिन लगे साँप या सीढ़ी की जगह नहीं बदली।
   *[other] पिन लगे { $count } साँपों और सीढ़ियों की जगह नहीं बदली।
}
maker-fit-overtaken = फ़िट करते समय बोर्ड बदल गया। फिर से कोशिश करें।
maker-heat = हीट मैप
maker-heat-cold = गोटी कम आती है
maker-heat-hot = गोटी अक्सर आती है
maker-effects = हर साँप और सीढ़ी का असर
maker-effects-help = साँप या सीढ़ी पर लिखी संख्या बताती है कि उससे एक टीम की कितनी बारियाँ बढ़ती या बचती हैं।
maker-turns = बारियाँ: { $turns }
maker-needed = मंज़िल के लिए ज़रूरी

## Faults

maker-show = दिखाएँ
maker-remove = हटाएँ
maker-more-faults = { $count ->
    [one] { $count } गड़बड़ी और है।
   *[other] { $count } गड़बड़ियाँ और हैं।
}
maker-small-labels = { $count ->
    [one] खाना { $cells } का लेबल इतना बारीक छपेगा कि पढ़ा नहीं जाएगा। शब्द कम करें, या बड़े कागज़ पर या पोस्टर में प्रिंट करें।
   *[other] खाने { $cells } के लेबल इतने बारीक छपेंगे कि पढ़े नहीं जाएँगे। शब्द कम करें, या बड़े कागज़ पर या पोस्टर में प्रिंट करें।
}
maker-many-small-labels = { $count ->
    [one] { $count } लेबल इतना बारीक छपेगा कि पढ़ा नहीं जाएगा। शब्द कम करें, या बड़े कागज़ पर या पोस्टर में प्रिंट करें।
   *[other] { $count } लेबल इतने बारीक छपेंगे कि पढ़े नहीं जाएँगे। शब्द कम करें, या बड़े कागज़ पर या पोस्टर में प्रिंट करें।
}
maker-label-small = यह लेबल इतना बारीक छपेगा कि पढ़ा नहीं जाएगा।

## A cell

maker-cell-help = खाने में लिखने या कुछ रखने के लिए उस पर टैप करें। साँप या सीढ़ी को किसी भी सिरे से खींचें।
maker-label = खाना { $cell } का लेबल
maker-emoji = इमोजी जोड़ें
maker-kinds = इस खाने में क्या है
maker-nothing = कुछ नहीं
maker-from = किस खाने से
maker-to = किस खाने तक
maker-pinned = फ़िट करते समय यहीं रखें

## Words

maker-labels-list = हर खाने के लिए एक लाइन, खाना 1 से
maker-repeat = लिस्ट दोहराकर पूरा बोर्ड भरें
maker-fill = खाने भरें
maker-from-file = फ़ाइल से
maker-clear-labels = सारे लेबल हटाएँ
maker-filled = { $count ->
    [one] { $count } खाने में लेबल है।
   *[other] { $count } खानों में लेबल हैं।
}
maker-grown = { $count ->
    [one] पूरी लिस्ट के लिए बोर्ड बढ़कर { $count } खाने का हो गया है।
   *[other] पूरी लिस्ट के लिए बोर्ड बढ़कर { $count } खानों का हो गया है।
}

## Questions

maker-questions-list = सवाल पेस्ट करें, हर लाइन में एक
maker-questions-example = 7 × 8 कितना होता है?
maker-questions-help = जवाब भी लाने हों तो स्प्रेडशीट से दो कॉलम कॉपी करें। Excel, Quizlet, Kahoot, Blooket और Moodle की फ़ाइलें भी चलती हैं।
maker-add = सवाल जोड़ें
maker-questions-added = { $count ->
    [one] { $count } सवाल जोड़ा गया।
   *[other] { $count } सवाल जोड़े गए।
}
maker-questions-left-out = { $count ->
    [one] { $count } छोड़ दिया गया:
   *[other] { $count } छोड़ दिए गए:
}
maker-question-count = { $count } सवाल
maker-question-range = { $first } से { $last }
maker-previous = पिछले
maker-next = अगले
maker-question = सवाल
maker-answers = सही जवाब, हर लाइन में एक
maker-wrong = गलत जवाब, विकल्प देने के लिए
maker-new-question = सवाल लिखें
maker-remove-question = यह सवाल हटाएँ
maker-clear-questions = सारे सवाल हटाएँ

## The game

maker-rules = अपने नियम
maker-shrunk = { $count ->
    [one] छोटे बोर्ड पर { $count } चीज़ को जगह नहीं मिली। “वापस लें” से वह लौट आएगी।
   *[other] छोटे बोर्ड पर { $count } चीज़ों को जगह नहीं मिली। “वापस लें” से वे लौट आएँगी।
}

## Printing

maker-paper = कागज़
maker-a4 = A4
maker-letter = Letter
maker-a3 = A3
maker-style = रंग
maker-colour = रंगीन
maker-ink = काली स्याही
maker-size = बोर्ड का साइज़
maker-poster = { $count ->
    [1] एक पन्ना
   *[other] पोस्टर, { $count } पन्ने चौड़ा
}
maker-sheet-language = भाषा
maker-part-board = बोर्ड और उसके नियम
maker-part-pieces = गोटियाँ और कागज़ का पासा
maker-part-cards = सवालों के कार्ड
maker-part-answers = उत्तरमाला
maker-print-pages = { $count ->
    [one] { $count } पन्ना प्रिंट करें
   *[other] { $count } पन्ने प्रिंट करें
}
maker-more-pages = { $count ->
    [one] { $count } पन्ना और है।
   *[other] { $count } पन्ने और हैं।
}
maker-print-help = PDF के लिए प्रिंटर में “PDF के रूप में सेव करें” (Save as PDF) चुनें।

## Sharing

maker-holds-answers = इन सबमें आपके सवालों के जवाब भी हैं। इन्हें साथी शिक्षकों को दें, अपनी कक्षा को नहीं।
maker-link = इस बोर्ड का लिंक
maker-copy = कॉपी करें
maker-copied = लिंक कॉपी हो गया।
maker-link-help = पूरा बोर्ड लिंक के अंदर है, जिसमें { $most } अक्षर तक आ सकते हैं। बाद में कुछ बदलें तो नया लिंक बनाना होगा।
maker-link-local = यह पेज आपके अपने कंप्यूटर पर चल रहा है, इसलिए लिंक सिर्फ़ वहीं खुलेगा।
maker-link-too-long = यह बोर्ड लिंक के लिए बहुत बड़ा है: इसे { $length } अक्षर चाहिए, और लिंक में { $most } ही आते हैं। इसे फ़ाइल में सेव करें।
maker-save-file = फ़ाइल में सेव करें
maker-save-file-help = इसे किसी भी डिवाइस पर “बोर्ड की फ़ाइल खोलें” से फिर खोलें।
maker-save-page = एक वेब पेज में सेव करें
maker-save-page-help = इससे यह बोर्ड किसी भी ब्राउज़र में बिना इंटरनेट के चलता है।

## Back end

studio-bad-request = अनुरोध समझ नहीं आया: { $detail }
studio-too-large = यह बहुत बड़ा है: सीमा { $kilobytes } kB है। तस्वीरें हटाएँ, या इसे हिस्सों में बाँटें।
studio-minutes = 0 से ज़्यादा और { $most } मिनट तक का समय चुनें।
studio-pace = एक बारी के लिए 0 से ज़्यादा और { $most } सेकंड तक का समय चुनें।
studio-no-board = { $name } नाम का कोई बना-बनाया बोर्ड नहीं है।
studio-stopped = काम पूरा होने से पहले रुक गया। फिर से कोशिश करें।

## Room: events

room-joins = खेल में { $name } का स्वागत है
room-leaves = { $name } ने खेल छोड़ दिया
room-leaves-game = { $name } ने खेल छोड़ दिया, अब उनकी जगह कंप्यूटर खेलेगा
room-was-removed = { $name } को खेल से हटा दिया गया
room-shuffled = बारियों का क्रम बदल गया, पहली बारी { $name } की है
room-begins = खेल शुरू
room-to-pick = { $name } के पासों पर { $dice } आए, अब एक चुनना है
room-is-asked = { $name } ने पासा फेंका: { $dice }। अब खाना { $cell } पर सवाल की बारी
room-overruled-right = { $name } का जवाब अब सही माना गया
room-overruled-wrong = { $name } का जवाब अब गलत माना गया
room-wins = { $name } की जीत!
room-came-first = खेल खत्म हुआ, पहला स्थान { $name } को मिला
room-ends = खेल बीच में खत्म हुआ, स्थान गोटियों की जगह से तय हुए
room-asks-to-undo = { $rolls ->
    [0] { $name } ने यह चाल वापस लेने को कहा है
    [one] { $name } ने पिछली चाल वापस लेने को कहा है
   *[other] { $name } ने पिछली { $rolls } चालें वापस लेने को कहा है
}
room-undoes = { $rolls ->
    [0] { $name } ने यह चाल वापस ली
    [one] { $name } ने पिछली चाल वापस ली
   *[other] { $name } ने पिछली { $rolls } चालें वापस लीं
}
room-agrees = { $name } को चाल वापस लेना मंज़ूर है
room-calls-off = { $name } ने चाल की वापसी रोक दी
room-undo-dropped = खेल आगे बढ़ गया, इसलिए { $name } के कहने पर अब चाल वापस नहीं होगी
room-stands-in = { $name } की जगह कंप्यूटर खेल रहा है
room-is-back = { $name } की वापसी हुई
room-rematch-ready = अगला खेल तैयार है
room-hint = { $turns ->
    [one] { $face } चुनें: इससे औसतन { $turns } बारी बचती है
   *[other] { $face } चुनें: इससे औसतन { $turns } बारियाँ बचती हैं
}
room-hint-close = { $face } चुनें, वैसे कोई खास फ़र्क नहीं पड़ता

## Room: waiting

room-note-empty = खिलाड़ियों के आने का इंतज़ार है
room-note-start = सब आ जाएँ तो खेल शुरू करें
room-note-join = सीट लेने के लिए खेल में शामिल हों
room-note-full = सारी सीटें भर गई हैं, पर आप देख सकते हैं
room-note-removed = आपको इस खेल से हटा दिया गया है। आप देख सकते हैं, या फिर से शामिल हो सकते हैं
room-note-host-to-start = होस्ट के खेल शुरू करने का इंतज़ार है
room-note-host-away = होस्ट मौजूद नहीं हैं। वे जल्दी न लौटें तो आप खेल शुरू कर सकते हैं
room-note-host-idle = होस्ट ने काफ़ी देर से कुछ नहीं किया, इसलिए आप खेल शुरू कर सकते हैं
room-note-host-gone = होस्ट मौजूद नहीं हैं, इसलिए आप खेल शुरू कर सकते हैं
room-note-watching = खेल शुरू हो चुका है, इसलिए आप दर्शक हैं। अगली बारी { $name } की है
room-note-your-turn = आपकी बारी
room-note-turn = { $name } की बारी
room-note-waiting = { $name } का इंतज़ार है
room-note-away = { $name } के लौटने का इंतज़ार है
room-note-stand-in = { $name } की जगह कंप्यूटर खेल रहा है
room-note-pick = { $name }, पासा चुनें
room-note-picking = { $name } को पासा चुनना है
room-note-question = { $name } के लिए सवाल
room-note-no-judge = होस्ट मौजूद नहीं हैं, इसलिए जवाब कोई नहीं जाँच सकता। { $name } इंतज़ार करें, या सवाल छोड़ दें
room-note-vote = { $rolls ->
    [0] { $name } ने यह चाल वापस लेने को कहा है। क्या आपको मंज़ूर है?
    [one] { $name } ने पिछली चाल वापस लेने को कहा है। क्या आपको मंज़ूर है?
   *[other] { $name } ने पिछली { $rolls } चालें वापस लेने को कहा है। क्या आपको मंज़ूर है?
}
room-note-votes = चाल वापस लेने के लिए { $names } की मंज़ूरी का इंतज़ार है
room-note-host-begins-next = पहला स्थान { $name } को मिला। अगला खेल सिर्फ़ होस्ट शुरू कर सकते हैं

## Buttons

room-do-start = शुरू करें
room-do-join = शामिल हों
room-do-computer = कंप्यूटर जोड़ें
room-do-shuffle = क्रम बदलें
room-do-remove = { $name } को हटाएँ
room-do-roll = पासा फेंकें
room-do-pick = { $face } कदम चलें
room-do-answer = जवाब दें
room-do-pass = छोड़ें
room-do-right = सही
room-do-wrong = गलत
room-do-count-right = सही मानें
room-do-count-wrong = गलत मानें
room-do-undo = वापस लें
room-do-agree = मंज़ूर
room-do-refuse = नामंज़ूर
room-do-withdraw = रहने दें
room-do-hand-over = { $name } की जगह कंप्यूटर खेले
room-do-hand-over-mine = मेरी जगह कंप्यूटर खेले
room-do-take-back = { $name } को सीट लौटाएँ
room-do-take-back-mine = अपनी सीट वापस लें
room-do-leave = { $name } को खेल से हटाएँ
room-do-leave-mine = खेल छोड़ें
room-do-end = खेल खत्म करें
room-do-rematch = फिर खेलें
room-do-join-rematch = अगले खेल में शामिल हों

## Report as a spreadsheet

room-column-team = टीम
room-column-question = सवाल
room-column-result = नतीजा
room-column-given = उनका जवाब
room-column-answer = सही जवाब
room-result-right = सही
room-result-wrong = गलत
room-result-passed = छोड़ा
room-asked-aloud = खाना { $cell } पर बोलकर पूछा गया

## Refusals

room-wrong-key = यह चाबी इस खेल की नहीं है
room-host-only = यह सिर्फ़ होस्ट कर सकते हैं
room-host-unless-away = यह सिर्फ़ होस्ट कर सकते हैं; वे देर तक न लौटें तो आप कर सकेंगे
room-rematch-host-only = इन सवालों के साथ नया खेल सिर्फ़ होस्ट शुरू कर सकते हैं
room-needs-seat = इसके लिए सीट की चाबी चाहिए, होस्ट की नहीं
room-not-your-seat = यह सीट किसी और की है
room-no-such-player = इस खेल में इस id का कोई खिलाड़ी नहीं है
room-seat-gone = वह सीट छोड़ी जा चुकी है; नई सीट के लिए फिर से शामिल हों
room-started = खेल शुरू हो चुका है; आप देख सकते हैं
room-not-started = होस्ट ने अभी खेल शुरू नहीं किया
room-finished = खेल खत्म हो चुका है
room-not-finished = पहले यह खेल पूरा करें
room-stale = खेल आगे बढ़ गया है; पहले फिर से देख लें
room-full = सारी सीटें भर गई हैं; आप देख सकते हैं
room-no-players = अभी कोई शामिल नहीं हुआ
room-too-few-to-shuffle = क्रम बदलने के लिए दो खिलाड़ी चाहिए
room-too-many-joins = इस खेल में { $joins } खिलाड़ी आ-जा चुके हैं; नया खेल शुरू करें
room-too-long = इस खेल में { $events } इवेंट हो चुके हैं; नया खेल शुरू करें
room-not-your-turn = अभी { $name } की बारी है
room-standing-in = इस सीट पर कंप्यूटर खेल रहा है; पहले इसे वापस लें
room-pending = पासा फेंका जा चुका है; पहले पासा चुनें या सवाल का जवाब दें
room-no-pick = अभी कोई पासा नहीं चुनना है
room-no-such-die = 1 से { $dice } तक का कोई पासा चुनें
room-no-hint = यह बोर्ड इतना बड़ा है कि सुझाव नहीं मिल सकता
room-no-question = अभी किसी सवाल का जवाब नहीं देना है
room-say-it = अपना जवाब बोलकर होस्ट को बताएँ, या सवाल छोड़ दें
room-computer-answers = इस सवाल का जवाब कंप्यूटर खुद देगा
room-no-verdict = पलटने के लिए कोई फ़ैसला नहीं है; फ़ैसला सिर्फ़ अगली चाल से पहले पलट सकते हैं
room-same-verdict = जवाब पहले से ऐसा ही माना गया है
room-undo-open = चाल वापस लेने की एक माँग पहले से चल रही है
room-undo-just-refused = चाल की वापसी अभी-अभी रोकी गई है; अगली चाल के बाद पूछें
room-no-undo = वापस लेने के लिए आपकी कोई चाल नहीं है
room-undo-closed = वह माँग बंद हो चुकी है
room-agreed-already = आपने पहले ही मंज़ूरी दे दी है
room-handed-over = उस सीट पर पहले से कंप्यूटर खेल रहा है
room-give-them-time = उन्हें पासा फेंकने के लिए थोड़ा और समय दें
room-yours-already = सीट पहले से आपकी है
room-no-leaving = एक ही डिवाइस वाला खेल छोड़ा नहीं जाता; उनकी जगह कंप्यूटर को खेलने दें

## For programmers

room-no-key = अपनी चाबी `Authorization: Bearer KEY` के रूप में भेजें
room-no-such-path = उस पाथ पर कुछ नहीं है
room-wrong-method = उस पाथ के लिए दूसरा मेथड चाहिए
room-no-object = JSON ऑब्जेक्ट भेजें
room-bad-json = यह JSON नहीं चलेगा: { $error }
room-answer-or-verdict = `answer` या `right` में से एक भेजें
room-which-seat = इन चाबियों की कई सीटें हैं; `player` से बताएँ कि कौन-सी
room-nonce-long = nonce में ज़्यादा से ज़्यादा { $bytes } बाइट होते हैं
room-idempotency-short = Idempotency-Key में कम से कम { $least } रैंडम अक्षर चाहिए
room-key-reused = यह Idempotency-Key पहले किसी और अनुरोध के साथ आ चुकी है; नई बनाएँ

## Server

server-no-game = ऐसा कोई खेल नहीं है; लिंक जाँचें
server-busy = सर्वर दूसरे बोर्डों पर काम कर रहा है; थोड़ी देर में फिर कोशिश करें
server-store-failed = सर्वर अभी अपना डेटाबेस इस्तेमाल नहीं कर पा रहा; थोड़ी देर में फिर कोशिश करें
server-too-many-requests = आपके नेटवर्क से बहुत ज़्यादा अनुरोध आए हैं; थोड़ा रुककर फिर कोशिश करें
server-too-many-games = आपके नेटवर्क से बहुत ज़्यादा नए खेल बने हैं; थोड़ा रुककर फिर कोशिश करें
server-too-many-boards = आपके नेटवर्क से बहुत ज़्यादा अपलोड, प्रीव्यू और डिज़ाइन हुए हैं; थोड़ा रुककर फिर कोशिश करें
server-too-much-stored = आपके नेटवर्क से सेव करने की सीमा फ़िलहाल पूरी हो गई है; कुछ मिनट बाद फिर कोशिश करें
server-too-many-sockets = आपके नेटवर्क से बहुत ज़्यादा खेल खुले हैं; कुछ बंद करें
server-too-many-watchers = यह खेल बहुत ज़्यादा लोग देख रहे हैं
server-too-large = यह भेजने के लिए बहुत बड़ा है; सीमा { $size } KiB है
server-too-slow = भेजने में बहुत देर लगी; फिर से कोशिश करें

## Sheets

sheet-start = शुरू
sheet-finish = मंज़िल
sheet-heat = एक खेल में अकेली गोटी हर खाने पर औसतन कितनी बार आती है
sheet-poster = पंक्ति { $row }, कॉलम { $column }। डैश वाली रेखा हो तो उस पर काटें, और वह किनारा अगले पन्ने पर चिपकाएँ।

## The kit

sheet-counters = गोटियाँ
sheet-counters-how = हर खिलाड़ी या टीम के लिए एक गोटी काटकर निकालें। गोल गोटियाँ सपाट रहती हैं। लंबी गोटी खड़ी करने के लिए उसे डैश वाली रेखाओं पर मोड़ें और दोनों सिरे चिपकाकर आधार बनाएँ।
sheet-reminders = याद की पर्चियाँ: किसी निशान पर पहुँचें तो उसकी पर्ची लें, और इस्तेमाल के बाद वापस रख दें।
sheet-die = कागज़ का पासा
sheet-die-how = ठोस रेखाओं पर काटें, डैश वाली रेखाओं पर मोड़ें, और पट्टियाँ अंदर चिपकाएँ। पन्ने को पहले गत्ते पर चिपका लें तो पासा बेहतर लुढ़केगा।
sheet-spinner = पासे की जगह चकरी
sheet-spinner-how = { $dice ->
    [one] पेंसिल की नोक से एक पेपर क्लिप बीच में टिकाएँ और उसे उँगली से घुमाएँ। जहाँ वह रुके, वही आपका अंक है।
   *[other] पेंसिल की नोक से एक पेपर क्लिप बीच में टिकाएँ और उसे उँगली से घुमाएँ। हर चाल में { $dice } बार घुमाएँ, हर पासे के लिए एक बार।
}
sheet-cards = सवालों के कार्ड
sheet-cards-how = डैश वाली रेखाओं पर काटें, कार्ड फेंटें और उलटे रख दें।
sheet-choice-letters = क ख ग घ ङ च छ ज झ ञ ट ठ ड ढ ण त थ द ध न प फ ब भ म य
sheet-answers = उत्तरमाला

## snl print

sheet-written = { $pages ->
    [one] { $file } तैयार है; कागज़ पर एक खाना { $width } mm चौड़ा है।
   *[other] { $file } में { $pages } पन्ने तैयार हैं; कागज़ पर एक खाना { $width } mm चौड़ा है।
}
sheet-written-files = { $first } से { $last } तक { $pages } फ़ाइलें तैयार हैं; कागज़ पर एक खाना { $width } mm चौड़ा है।
sheet-small-cells = यह गोटियों के लिए छोटा है; PDF या SVG को बड़ा करके, या बड़े कागज़ पर, या --poster से कई पन्नों पर प्रिंट करें
sheet-small-labels = { $count ->
    [one] खाना { $cells } का लेबल { $points } पॉइंट से छोटा है और पढ़ा नहीं जाएगा; शब्द कम करें, या --paper या --poster से बड़ा प्रिंट करें
   *[other] { $count } लेबल { $points } पॉइंट से छोटे हैं और पढ़े नहीं जाएँगे (खाने { $cells }); शब्द कम करें, या --paper या --poster से बड़ा प्रिंट करें
}
sheet-no-font = यहाँ का कोई फ़ॉन्ट "{ $text }" नहीं लिख सकता; { $font } फ़ॉन्ट इंस्टॉल करें, या ये शब्द बदलें (--title से दूसरा नाम रख सकते हैं)
sheet-no-such-letter = यहाँ का कोई फ़ॉन्ट "{ $text }" नहीं लिख सकता, क्योंकि { $code } कोई जाना-पहचाना अक्षर नहीं है; इसे हटाएँ (--title से दूसरा नाम रख सकते हैं)
sheet-bad-heat = हीट मैप के लिए { $wanted } संख्याएँ चाहिए, 0 से हर खाने की एक, सब सीमित हों और कोई 0 से कम न हो
sheet-no-grid = खानों और कॉलमों की गिनती ठीक होने तक बोर्ड नहीं बन सकता
sheet-poster-too-large = इस बोर्ड के पोस्टर की चौड़ाई में पन्नों की गिनती { $most } तक ही हो सकती है
sheet-failed = तस्वीर नहीं बन सकी: { $cause }

## Odds

odds-never-ends = यह खेल शायद कभी खत्म न हो, क्योंकि खिलाड़ी एक-दूसरे को बार-बार पीछे भेज सकते हैं। गोटी काटना बंद करें, या कोई अदला-बदली हटाएँ।
odds-too-long = यह खेल इतना लंबा है कि नापा नहीं जा सकता, और शायद कभी खत्म न हो। साँप कम करें या नियम आसान करें।
odds-too-much-work = यह खेल इतना लंबा या बड़ा है कि जल्दी नापा नहीं जा सकता। खाने या पासे कम करें, या नियम आसान करें।
odds-unknown = यहाँ से जीत के मौकों का हिसाब नहीं लग सकता।
odds-crowded = इतने साँपों, सीढ़ियों और खास खानों के लिए जगह नहीं है। इन्हें कम करें, या खाने बढ़ाएँ।
odds-no-length = खेल इतने समय का नहीं हो सकता। कोई आम समय चुनें, जैसे 10 मिनट।
odds-cannot-shorten = इन खिलाड़ियों और नियमों के लिए इतने कम समय का बोर्ड नहीं मिला। { $minutes } मिनट आज़माएँ, या खिलाड़ी कम करें।
odds-cannot-lengthen = इन खिलाड़ियों और नियमों के लिए इतने लंबे समय का बोर्ड नहीं मिला। { $minutes } मिनट आज़माएँ, या खाने बढ़ाएँ।

## Terminal

term-sentence = { $sentence }।
term-warning = चेतावनी: { $text }
term-error = गड़बड़ी: { $text }
term-computer-name = { $number ->
    [1] कंप्यूटर
   *[other] कंप्यूटर { $number }
}

## Terminal: actions

term-roll = फेंकें
    .help = पासा फेंकें
term-throw = आपके अंक
    .help = पासे पर जो अंक आए, वे लिखें
term-pick = पासा चुनें
    .help = जिस पासे से चलना है, उसका अंक लिखें
term-answer = जवाब
    .help = अपना जवाब चुनें या लिखें
term-right = सही
    .help = बोले गए जवाब को सही मानें
term-wrong = गलत
    .help = बोले गए जवाब को गलत मानें
term-pass = छोड़ें
    .help = जवाब न दें; इसे गलत माना जाएगा
term-overrule = पलटें
    .help = पिछले जवाब का फ़ैसला पलटें
term-undo = वापस
    .help = अपनी पिछली चाल और उसके बाद की सारी चालें वापस लें
term-redo = दोबारा
    .help = वापस ली गई चाल फिर चलें
term-end = खत्म
    .help = खेल अभी खत्म करें; जो सबसे आगे है, जीत उसकी
term-rematch = नया खेल
    .help = इन्हीं लोगों के साथ नया खेल खेलें
term-yes = हाँ
    .help = चाल वापस लेने की मंज़ूरी दें
term-no = नहीं
    .help = चाल वापस लेने की माँग बंद करें
term-start = शुरू
    .help = खेल शुरू करें
term-add-computer = कंप्यूटर जोड़ें
    .help = कंप्यूटर को एक सीट दें
term-stand-in = कंप्यूटर
    .help = अपनी सीट कंप्यूटर को दें, या वापस लें
term-move-on = खेल बढ़ाएँ
    .help = जिसकी बारी है, उसकी जगह कंप्यूटर को खेलने दें
term-forward = आगे
    .help = अगली चाल दिखाएँ
term-back = पीछे
    .help = एक चाल पीछे जाएँ
term-first = पहली
    .help = शुरुआत पर जाएँ
term-last = आखिरी
    .help = आखिर पर जाएँ
term-run = चलाएँ
    .help = अपने-आप चलाएँ, या रोकें
term-pause = रोकें
term-take-back = खुद खेलें
term-join-rematch = फिर जुड़ें
term-hint = सुझाव
term-show = दिखाएँ
term-missed = चूक
term-more = और
term-history = चालें
term-board = बोर्ड
term-rules = नियम
term-question = सवाल
term-results = नतीजे
term-help = मदद
term-quit = बाहर
term-skip = स्किप
term-back-to-game = खेल पर लौटें
term-choose = चुनें
term-change = बदलें
term-play = खेलें
term-go-on = अगला

## Keys

term-key-space = Space
term-key-enter = Enter
term-key-home = Home
term-key-end = End
term-key-down = नीचे
term-key-arrows = तीर
term-key-any = कोई भी बटन

## How a game stands

term-is-on = { $name } की गोटी { $cell } पर है।
term-is-on-with = { $name } की गोटी { $held } के साथ { $cell } पर है।
term-held = { $thing }
term-owes-turn = { $name } की एक बारी छूटेगी।
term-next-up = अगली बारी { $name } की है।
term-wins-after = { $rolls ->
    [one] { $shown } चाल
   *[other] { $shown } चालों
} के बाद { $name } की जीत हुई।
term-takes-place = { $place ->
    [2] दूसरा
    [3] तीसरा
    [4] चौथा
    [5] पाँचवाँ
    [6] छठा
    [7] सातवाँ
   *[8] आठवाँ
} स्थान: { $name }।
term-cell-says = { $cell } पर: { $label }
term-undone = चाल वापस ली: { $roll }
term-redone = चाल दोबारा चली: { $roll }
term-overruled = फ़ैसला पलटा: { $roll }
term-no-undo = वापस लेने को कुछ नहीं है।
term-no-redo = दोबारा चलने को कुछ नहीं है।
term-no-rolls = अभी किसी ने पासा नहीं फेंका।
term-new-game = नया खेल। शुभकामनाएँ!
term-ended = खेल खत्म किया गया, स्थान गोटियों की जगह से तय हुए।
term-goes-on = खेल जारी है।

## Picks and questions

term-no-hint = अभी कोई पासा नहीं चुनना है।
term-hint-saves = { $face } चुनें: इससे औसतन { $turns } बारियाँ बचती हैं।
term-hint-close = { $face } चुनें, वैसे कोई खास फ़र्क नहीं पड़ता।
term-question-for = { $name } के लिए सवाल
term-question-line = { $name } के लिए सवाल: { $question }
term-ask-aloud = कोई बोलकर एक सवाल पूछे।
term-answer-is = जवाब है: { $answers }।
term-was-right = सही!
term-was-wrong = गलत।
term-was-right-answer = सही! जवाब है: { $answers }।
term-was-wrong-answer = गलत। जवाब है: { $answers }।
term-type-or-judge = जवाब लिखें, या बोले गए जवाब का फ़ैसला दाएँ या बाएँ तीर वाले बटन से करें।
term-judge = बोलकर जवाब दें। फिर सही हो तो y दबाएँ, गलत हो तो n।
term-say-answer = जवाब बोलकर होस्ट को बताएँ, या छोड़ें।
term-score = { $name }: { $asked } में से { $right } जवाब सही।
term-missed-line = चूक: { $question } ({ $answers })
term-missed-open = चूक: { $question }

## Plain lines

term-enter-rolls = Enter से पासा फेंकें।
term-type-faces = पासे पर जो अंक आएँ, वे लिखें।
term-commands = कमांड: { $commands }।
term-roll-plain = { $name }, आप { $cell } पर हैं, पासा फेंकें।
term-your-roll = पासा फेंकें।
term-throw-plain = { $name }, आप { $cell } पर हैं, पासे पर क्या आया?
term-pick-plain = { $name }, आप { $cell } पर हैं और { $faces } आए हैं। पासा चुनें: { $choices } लिखें।
term-lands-on = { $name } ने पासा फेंका: { $faces }। गोटी { $cell } पर पहुँची।
term-type-answer = अपना जवाब लिखें, या “छोड़ें” लिखें।
term-type-choice = { $marks } लिखें, या “छोड़ें” लिखें।
term-judge-plain = बोलकर जवाब दें। फिर “सही” या “गलत” लिखें।
term-judge-or-show = बोले गए जवाब के फ़ैसले के लिए “सही” या “गलत” लिखें। जवाब देखने के लिए “दिखाएँ” लिखें।
term-quote-answer = आपका जवाब इन्हीं में से कोई कमांड हो, तो उसे "ऐसे निशानों" के बीच लिखें।
term-over-plain = खेल खत्म हुआ। बाहर जाने के लिए Enter दबाएँ, या “वापस” लिखें।
term-over-serving = खेल खत्म हुआ। सर्वर बंद करने के लिए Enter दबाएँ, या “नया खेल” लिखें।
term-type-numbers = 1 से { $most } तक { $count ->
    [one] का { $count } अंक
   *[other] के { $count } अंक
} लिखें।
term-type-pick = { $choices } लिखें।
term-type-more = “और” लिखकर इनमें से कोई नंबर लिखें।
term-question-waits = सवाल का जवाब देना बाकी है।
term-not-a-command = { $typed } कोई कमांड नहीं है। Enter से पासा फेंकें।
term-not-commands = इनपुट में कमांड नहीं हैं; हर लाइन में एक कमांड दें, और उन्हें देखने के लिए “मदद” लिखें
term-not-now = यह अभी नहीं हो सकता।
term-not-your-turn = अभी आपकी बारी नहीं है।
term-nothing-to-show = अभी दिखाने को कुछ नहीं है।
term-cells = { $cells ->
    [one] { $cells } खाना।
   *[other] { $cells } खाने।
}

## Full screen

term-too-small = snl को { $needed } चाहिए, और यह विंडो { $size } है। इसे बड़ा करें, या --plain लगाएँ।
term-your-turn = { $name }, आपकी बारी
term-is-next = अगली बारी { $name } की
term-rolling = { $name } की चाल
term-picking = { $name } को पासा चुनना है
term-pick-headline = { $name }, कौन-सा पासा? उसका अंक लिखें:
term-throw-headline = { $name }, पासे पर क्या आया?
term-wins = { $name } की जीत!
term-no-such-face = पासे पर 1 से { $most } तक आता है। अंक फिर से लिखें।
term-replay-at = रीप्ले: { $rolls } में से चाल { $roll }
term-start-cell = शुरू
term-goal = मंज़िल
term-scroll-board = तीर के बटनों से खिसकाएँ
term-scroll-panel = ↑ और ↓ से और देखें
term-recent-rolls = हाल की चालें
term-stays-on = { $cell } पर ही
term-back-to = वापस { $cell } पर
term-misses-turn = बारी छूटेगी
term-to-win = जीत { $chance }
term-how-to-play = कैसे खेलें
term-rules-title = नियम
term-keys-title = बटन
term-jump-signs = { $up } यानी 38 तक सीढ़ी, और { $down } यानी 6 तक साँप।
term-chance-bars = हर नाम के नीचे की पट्टी उसकी जीत का मौका दिखाती है।
term-skip-help = एनिमेशन स्किप करें
term-scroll-help = बड़े बोर्ड पर इधर-उधर देखें
term-quit-help = खेल से बाहर जाएँ
term-failed = यह नहीं हो पाया
term-warning-title = ध्यान दें
term-more-title = और विकल्प
term-end-title = खेल अभी खत्म करें?
term-end-asks = स्थान इससे तय होंगे कि किसकी गोटी कितनी आगे है।
term-leave-title = सर्वर बंद करें?
term-leave-asks = खेल इसी प्रोग्राम से चलता है, इसलिए वह सबके लिए रुक जाएगा। खेल सेव रहेगा, और snl resume से लौट आएगा।
term-game-over = खेल खत्म
term-place = { $place ->
    [1] पहला
    [2] दूसरा
    [3] तीसरा
    [4] चौथा
    [5] पाँचवाँ
    [6] छठा
    [7] सातवाँ
   *[8] आठवाँ
}
term-on-cell = { $cell } पर
term-ladders = सीढ़ियाँ
term-snakes = साँप
term-thrown = आए
term-expected = अनुमान
term-face-column = { $face }

## Start screen

term-title = साँप-सीढ़ी
term-continue = पिछला खेल जारी रखें
term-play-new = नया खेल खेलें
    .help = खेलने के लिए Enter दबाएँ, या पहले नीचे जाकर कुछ बदल लें।
term-host = ऑनलाइन खेल होस्ट करें
    .help = बाकी लोग अपने फ़ोन या कंप्यूटर से जुड़ेंगे। खेल नीचे दिए बोर्ड और नियमों से होगा।
term-join = ऑनलाइन खेल में शामिल हों
    .help = इसके लिए होस्ट से लिंक लें।
term-earlier = पुराना खेल खोलें
    .help = हाल का कोई खेल जारी रखें, या उसका नतीजा देखें।
term-people = लोग
    .help = इस कीबोर्ड से कितने लोग खेलेंगे।
term-name = नाम
    .help = नाम लिखें।
term-computers = कंप्यूटर
    .help = अपने-आप पासा फेंकने वाले खिलाड़ी।
term-level = कंप्यूटर का चुनाव
    .help = माहिर कंप्यूटर हमेशा बेहतर पासा चुनते हैं। आसान वाले बिना सोचे चुनते हैं।
term-level-perfect = सोच-समझकर
term-level-easy = बिना सोचे
term-board-row = बोर्ड
    .help = किस बोर्ड पर खेलना है।
term-open-file = बोर्ड की फ़ाइल खोलें
    .help = फ़ाइल या फ़ोल्डर खोलने के लिए Enter दबाएँ।
term-dice = पासे
    .help = कितने पासे फेंकने हैं।
term-new-board = नया बोर्ड
    .help = अभी-अभी आपके लिए बना। Space से दूसरा बनाएँ।
term-new-board-title = नया बोर्ड
term-option-about = { $option }: { $value }। { $help }।
term-your-name = आपका नाम
    .help = यह बाकी खिलाड़ियों को दिखेगा।
term-server = सर्वर
    .help = एक ही नेटवर्क के लोगों के लिए इसी कंप्यूटर से खेल चलाना हो तो इसे खाली छोड़ें।
term-link = खेल का लिंक
    .help = लिखें या पेस्ट करें।
term-file-name = फ़ाइल
    .help = इसका नाम लिखें, या नीचे जाकर लिस्ट से चुनें।
term-about-game = { $board }: { $summary }
term-about-online = ऑनलाइन: { $summary }
term-no-earlier-game = अभी कोई पुराना खेल नहीं है।
term-one-moment = कृपया एक पल रुकें।

## Saved games

term-not-saved = सेव नहीं हुआ
term-not-saving = यह खेल सेव नहीं हो रहा: { $cause }
term-saved = सेव हो गया। जारी रखने के लिए: { $command }
term-torn = { $file } का आखिरी रिकॉर्ड अधूरा है, इसलिए छोड़ दिया गया
term-no-saved-game = अभी कोई खेल सेव नहीं है; `snl play` से शुरू करें, या फ़ाइल का नाम दें
term-earlier-unfinished = सबसे नया खेल खत्म हो चुका है। एक पुराना खेल अधूरा है: { $command }
term-played-online = यह खेल ऑनलाइन खेला गया था; `snl join` से जारी रखें, या `snl replay` से देखें
term-report-online = ऑनलाइन खेल के सवाल उसके सर्वर पर रहते हैं, जहाँ से होस्ट रिपोर्ट डाउनलोड कर सकते हैं
term-no-folder = { $folder } नहीं बन सका: { $cause }
term-unreadable = { $file } को पढ़ा नहीं जा सका: { $cause }

## Online

term-ask-name = आपका नाम:
term-needs-name = सीट के लिए नाम चाहिए; --name NAME या --watch लगाएँ
term-seated = आपको { $name } नाम से सीट मिली है।
term-welcome-back = फिर से स्वागत है, { $name }।
term-you-host = आप होस्ट हैं, और आपकी कोई सीट नहीं है।
term-you-watch = आप दर्शक हैं।
term-begun-so-watching = खेल शुरू हो चुका है, इसलिए आप दर्शक हैं।
term-full-so-watching = सारी सीटें भर गई हैं, इसलिए आप दर्शक हैं।
term-key-unsaved = बाहर जाने पर आपकी सीट चली जाएगी: उसकी चाबी सेव नहीं हुई: { $cause }
term-invite-others = बाकी लोग यह लिंक ब्राउज़र में खोलकर, या snl join से जुड़ सकते हैं।
term-invite-here = यह लिंक सिर्फ़ इसी कंप्यूटर पर खुलेगा।
term-link-others = बाकी लोग यहाँ जुड़ें: { $link }
term-link-here = लिंक सिर्फ़ इसी कंप्यूटर पर खुलेगा: { $link }
term-nobody-yet = अभी कोई नहीं
term-online-as = { $name } नाम से ऑनलाइन
term-hosting = होस्ट
term-watching = दर्शक
term-catching-up = चालें आ रही हैं
term-reconnecting = फिर जुड़ रहे हैं
term-disconnected = कनेक्शन टूटा
term-cannot-go-on = खेल यहाँ आगे नहीं चल सकता
term-connection-lost = कनेक्शन टूट गया। फिर से जुड़ रहे हैं।
term-connected-again = फिर से जुड़ गए।
term-refused = यह नहीं हो पाया: { $cause }।
term-away = मौजूद नहीं
term-left = खेल छोड़ा
term-has-stand-in = कंप्यूटर
term-seat-kept = आपकी सीट बनी रहेगी। लौटने के लिए: { $command }
term-server-stopped = सर्वर बंद हो गया है, और खेल सेव है। जारी रखने के लिए: snl resume
term-dice-pass = पासे जाँच में सही निकले
term-dice-fail = पासे जाँच में फ़ेल हो गए!
term-dice-failed = पासे जाँच में फ़ेल हो गए: { $cause }
term-dice-unchecked = पासों की जाँच नहीं हो सकी: { $cause }।
term-other-record = सर्वर का रिकॉर्ड उस खेल का नहीं है जो खेला गया
term-not-a-link = खेल का पूरा लिंक दें, जैसे http://192.168.1.5:8080/g/7kq2m
term-not-a-server = सर्वर का पता बिना पाथ के दें, जैसे https://snl.example.org
term-no-certificate = { $file } से सर्टिफ़िकेट नहीं पढ़ा जा सका; PEM फ़ाइल दें
term-unreachable = { $server } से संपर्क नहीं हुआ: { $cause }; लिंक जाँचें, और देखें कि सर्वर चालू है
term-untrusted = { $server } से संपर्क नहीं हुआ: { $cause }; सर्वर की अपनी अथॉरिटी हो तो --ca से उसका सर्टिफ़िकेट दें
term-not-snl = { $server } ने snl की तरह जवाब नहीं दिया ({ $status }); लिंक जाँचें
term-older-server = सर्वर पर पुराना snl है; ब्राउज़र में खेलें, या उसे अपडेट करवाएँ
term-newer-server = सर्वर ने जो भेजा, उसे यह snl नहीं पढ़ सकता; नया snl इंस्टॉल करें
term-unplayable = यह snl सर्वर का खेल नहीं चला सकता
term-unruly-event = सर्वर का इवेंट { $number } नियमों के खिलाफ़ है; वही snl इंस्टॉल करें जो सर्वर पर है
term-server-forgot = सर्वर इस खेल का कुछ हिस्सा भूल गया है; फिर से शामिल हों

## Writing a file

file-exists = "{ $file }" पहले से मौजूद है; दूसरा नाम चुनें, या इसे बदलने के लिए --force लगाएँ
file-is-a-folder = "{ $file }" एक फ़ोल्डर है; फ़ाइल का नाम दें
file-in-use = "{ $file }" को कोई दूसरा snl इस्तेमाल कर रहा है; पहले उसे बंद करें
file-no-space = "{ $file }" को लिखा नहीं जा सका: { $cause }; थोड़ी जगह खाली करके फिर कोशिश करें
file-no-folder = "{ $file }" को लिखा नहीं जा सका: { $cause }; पहले इसका फ़ोल्डर बनाएँ
file-not-written = "{ $file }" को लिखा नहीं जा सका: { $cause }; ऐसी जगह चुनें जहाँ आपको लिखने की इजाज़त हो

## Opening a saved game

file-not-opened = "{ $file }" को खोला नहीं जा सका: { $why }
file-not-a-game = यह सेव किया हुआ खेल नहीं है, या इसकी पहली लाइन खराब है; snl की सेव की हुई फ़ाइल दें
file-game-newer = इसके फ़ॉर्मैट का वर्ज़न { $version } है, और यह snl { $most } तक ही पढ़ता है; नया snl इंस्टॉल करें
file-game-damaged = लाइन { $line } खराब है: { $why }; कोई कॉपी वापस लाएँ, या उस लाइन से आगे का सब मिटा दें
file-game-long-line = यह बहुत लंबी है
file-game-no-record = यह roll, undo या redo नहीं है
file-game-goes-to = नियमों से सीट { $seat } की गोटी { $cell } पर जाती है
file-game-waits = नियमों से सीट { $seat } को अब पासा चुनना है या सवाल का जवाब देना है
file-game-no-undo = वापस लेने को कोई चाल नहीं है
file-game-no-redo = दोबारा चलने को कोई चाल नहीं है

## A board in words

file-cells-of-a-kind =
    { $kind ->
        [ladder] { $count ->
            [one] { $count } सीढ़ी: { $cells }।
           *[other] { $count } सीढ़ियाँ: { $cells }।
        }
        [snake] { $count } साँप: { $cells }।
        [shield] { $count ->
            [one] { $count } ढाल: { $cells }।
           *[other] { $count } ढालें: { $cells }।
        }
        [boost] { $count } बूस्ट: { $cells }।
       *[other] { $count ->
            [one] "{ $title }" वाला { $count } खाना: { $cells }।
           *[other] "{ $title }" वाले { $count } खाने: { $cells }।
        }
    }
file-on-cell = { $cell }
file-from-to = { $cell } से { $end }
file-steps-back = { $cell } ({ $steps } पीछे)
file-steps-forward = { $cell } ({ $steps } आगे)
file-labels = { $count } लेबल: { $labels }।
file-label-on = { $cell } पर "{ $text }"
file-questions = { $count } सवाल।

## snl check and snl boards

file-untitled = बिना नाम का बोर्ड
file-heading = { $title }: { $cells } खाने।
file-heading-assumed = { $title }: { $cells } खाने, क्योंकि साइज़ नहीं दिया गया।
file-size-assumed = साइज़ नहीं दिया गया, इसलिए बोर्ड में { $cells } खाने हैं।
file-playable = इस पर खेल सकते हैं: गोटी जिस भी खाने पर पहुँचे, वहाँ से मंज़िल तक जा सकती है।
file-question-open = { $number }. { $text }
file-question-typed = { $number }. { $text } (सही: { $answers })
file-question-choice = { $number }. { $text } (सही: { $answers }; गलत: { $wrong })
file-answer-separator = {" / "}
file-wrote = "{ $file }" तैयार है।
file-no-format = "{ $file }" का फ़ॉर्मैट पता नहीं चला; नाम के आखिर में .toml, .json या .csv लगाएँ
file-not-read = "{ $file }" को पढ़ा नहीं जा सका: { $cause }; इसका नाम जाँचें
file-board-not-read = "{ $file }" को पढ़ा नहीं जा सका: { $cause }; बोर्ड की फ़ाइल का नाम दें, या इनमें से एक: { $boards }
file-hidden-by-built-in = { $name } बना-बनाया बोर्ड है; फ़ाइल के लिए ./{ $name } लिखें
file-designed = कोई बोर्ड नहीं बताया गया, इसलिए उस साइज़ का बोर्ड बनाया गया है, जैसा `snl play` में --seed { $seed } से बनता है।
file-error = गड़बड़ी
file-help = मदद
file-boards = नाम
    .cells = खाने
    .snakes = साँप
    .ladders = सीढ़ियाँ
    .power-ups = पावर

## Problems in a file

file-problem = { $cause }; { $fix }
file-problem-in = { $file }: { $cause }; { $fix }
file-problem-in-line = { $file }, लाइन { $line }: { $cause }; { $fix }
file-problem-pasted = लाइन { $line }: { $cause }; { $fix }
file-more-problems = और भी हैं
file-give-whole-number = पूर्ण संख्या दें
file-give-dice = छह फलकों वाले एक पासे के लिए 1d6 लिखें, दो के लिए 2d6
file-give-weights = पासे के हर अंक के लिए एक संख्या दें
file-give-skill = संभावना दें, जैसे 0.75
file-give-rules = नियमों की टेबल दें, जैसे finish = "bounce"
file-give-one-of = { $values } दें
file-give-older-version = यह snl वर्ज़न { $most } तक ही पढ़ता है, इसलिए नया snl इंस्टॉल करें

## Any file

file-too-large = फ़ाइल { $most } MiB से बड़ी है
    .fix = देख लें कि फ़ाइल सही है, या जो ज़रूरी नहीं उसे हटाएँ
file-unpacked = वर्कबुक खुलने पर { $most } MiB से बड़ी हो जाती है
    .fix = ज़रूरी सेल नई वर्कबुक में कॉपी करें
file-too-many-sheets = वर्कबुक में बहुत ज़्यादा शीट हैं
    .fix = { $most } से ज़्यादा न रखें
file-not-text = फ़ाइल न टेक्स्ट है, न ऐसी वर्कबुक जो खुल सके
    .fix = इसे बिना पासवर्ड के .xlsx, .ods या CSV में सेव करें
file-other-format = snl { $format } फ़ॉर्मैट नहीं पढ़ता
    .fix = इसमें जो लिखा है, उसे स्प्रेडशीट या टेक्स्ट फ़ाइल में कॉपी करें
file-syntax = यह सही { $format } नहीं है: { $cause }
    .fix = फ़ाइल का सिंटैक्स ठीक करें
file-too-deep = एक के अंदर एक परतें { $most } से ज़्यादा हैं
    .fix = इस फ़ाइल में सिर्फ़ बोर्ड रखें
file-open-quote = एक कोट का निशान अगली लाइनों तक खुला है
    .fix = उसे बंद करें, या हटाएँ
file-lost-letters = फ़ाइल सेव करते समय यहाँ के कुछ अक्षर खो गए
    .fix = उन्हें फिर से लिखें, और फ़ाइल UTF-8 में सेव करें

## A board

file-no-board = फ़ाइल खाली है, या उसमें कोई बोर्ड नहीं है
    .fix = हर लाइन में एक छलाँग लिखें, जैसे "ladder 3 to 22"
file-too-many-lines = फ़ाइल में { $most } से ज़्यादा लाइनें हैं
    .fix = किसी बोर्ड में इतनी नहीं लगतीं, इसलिए देख लें कि फ़ाइल सही है
file-not-understood = "{ $text }" समझ नहीं आया
    .fix = इसे "3 to 22", "7, miss a turn" या "9, go back 3" की तरह लिखें, या यह बोर्ड का हिस्सा न हो तो लाइन # से शुरू करें
file-became-date = "{ $text }" एक तारीख है, जो शायद स्प्रेडशीट ने 3-22 जैसी छलाँग से बना दी
    .fix = दोनों सिरे दो कॉलमों में रखें, या "3 to 22" लिखें
file-maybe-comment = "{ $text }" छलाँग भी हो सकती है और टिप्पणी भी
    .fix = पहला निशान हटाएँ, या टिप्पणी हो तो उसे # और एक स्पेस से शुरू करें
file-unknown-kind = snl में "{ $kind }" नाम का कोई खाना नहीं होता
    .fix = कोई मौजूद किस्म चुनें, इन्हें हटाएँ, या ये सिर्फ़ शब्द हों तो "Labels" के नीचे रखें
file-wrong-shape = खाना { $cell } पर "{ $kind }" के लिए दिए नंबर ठीक नहीं बैठते
    .fix = साँप या सीढ़ी के दोनों सिरे दें, तीर (move) का खाना और कदम दें, और बाकी चीज़ों का सिर्फ़ खाना
file-snake-or-ladder = यह साँप भी हो सकता है और सीढ़ी भी
    .fix = type नाम का कॉलम जोड़ें, और हर लाइन में snake या ladder लिखें
file-move-or-jump = यह { $cell } से { $number } तक की छलाँग हो सकती है, या { $cell } से { $number } कदम आगे का तीर
    .fix = लिस्ट का नाम "jumps" रखें, या ये कदम हों तो "version = 2" जोड़ें
file-label-or-action = "{ $text }" लेबल भी हो सकता है और खाने का काम भी
    .fix = इस कॉलम का नाम "action" रखें, या इसमें लेबल हों तो "type" नाम का खाली कॉलम जोड़ें
file-jump-or-size = "{ $text }" छलाँग हो सकती है, या साइज़, या आगे लिखी चीज़ों की गिनती
    .fix = छलाँग से पहले "ladder" या "snake" लिखें, या साइज़ ऐसे दें: "cells: { $cells }"
file-lone-number = { $number } अकेला लिखा है, पर उसके नीचे छलाँगों की गिनती { $listed } है
    .fix = गिनती ठीक करें, या यह आधी छलाँग हो तो दूसरा सिरा जोड़ें
file-lone-size = अकेले लिखे { $cells } को साइज़ माना गया है
    .fix = यह चेतावनी हटाने के लिए उससे पहले "cells:" लिखें
file-count-disagrees = "{ $text }" में गिनती { $count } है, पर बोर्ड में { $listed }
    .fix = हर एक के खाने दें, या गिनती ठीक करें
file-bare-cell = खाना { $cell } लिखा है, पर उसमें कुछ नहीं है
    .fix = बताएँ कि उसमें क्या है या वह कहाँ ले जाता है, या उसे हटाएँ
file-unknown-key = कुंजी "{ $key }" समझ नहीं आई, और इससे खेल बदल सकता है
    .fix = snl की अपनी कुंजी लिखें, जैसे cells, dice, snakes या ladders, या इसे हटाएँ
file-ignored-key = कुंजी "{ $key }" को छोड़ दिया गया
    .fix = यह चेतावनी नहीं चाहिए तो इसे हटाएँ
file-misspelt = "{ $key }" समझ नहीं आया
    .fix = क्या आपका मतलब { $known } था?
file-not-a-rule = "{ $key }" कोई नियम नहीं है
    .fix = नियम ये हैं: { $rules }
file-above-rules = "{ $key }" कोई नियम नहीं है
    .fix = इसे नियमों से ऊपर लिखें
file-question-key = सवाल में "{ $key }" समझ नहीं आया
    .fix = सवाल को text में, सही जवाबों की लिस्ट को answers में और गलत जवाबों की लिस्ट को wrong में लिखें
file-unknown-header = कॉलम "{ $text }" समझ नहीं आए
    .fix = इनके नाम from और to रखें, या यह शीर्षक हो तो इसे # से शुरू करें
file-unknown-column = "{ $column }" के नीचे के नंबर समझ नहीं आए
    .fix = छलाँग के सिरों के नाम from और to रखें, साइज़ अलग लाइन में दें, और बाकी हटाएँ
file-ignored-column = "{ $column }" के नीचे जो है, उसे छोड़ दिया गया
    .fix = यह चेतावनी नहीं चाहिए तो इसे हटाएँ
file-ignored-line = लाइन "{ $text }" को छोड़ दिया गया
    .fix = यह चेतावनी नहीं चाहिए तो इसे # से शुरू करें
file-no-such-board = "{ $name }" नाम का कोई बना-बनाया बोर्ड नहीं है
    .fix = classic जैसा कोई नाम दें, या शीर्षक के लिए कुंजी "name" लिखें
file-nothing-to-remove = शामिल किए गए किसी बोर्ड में "{ $cell }" पर हटाने को कुछ नहीं है
    .fix = board = "classic" जैसी लाइन के बाद वह खाना लिखें जहाँ से वह चीज़ शुरू होती है
file-not-one-value = { $key } में लिस्ट या टेबल नहीं चलेगी
    .fix = एक ही वैल्यू दें
file-bad-value = { $key } में "{ $text }" नहीं चलेगा
    .fix = { $fix }
file-given-twice = { $key } दो बार लिखा है, और लाइन { $line } में अलग है
    .fix = एक हटाएँ
file-rows-alone = सिर्फ़ पंक्तियों की गिनती, { $rows }, से बोर्ड का साइज़ पता नहीं चलता
    .fix = या तो cells दें, या rows और columns दोनों
file-rows-disagree = साइज़ { $cells }, { $rows } पंक्ति गुणा { $columns } कॉलम के बराबर नहीं है
    .fix = या तो cells दें, या rows और columns दोनों
file-size-is-side = { $side } खानों के बोर्ड में खाना { $highest } नहीं होता, इसलिए { $side } शायद उसके एक किनारे की लंबाई है
    .fix = ऐसा है तो साइज़ { $cells } लिखें
file-maybe-size = "{ $text }" का मतलब शायद यह है कि बोर्ड में { $cells } खाने हैं
    .fix = साइज़ दें, जैसे "cells: { $cells }" या "cells: 100"

## Labels

file-no-labels = फ़ाइल में कोई लेबल नहीं है
    .fix = खाना 1 से शुरू करके हर लाइन में एक लिखें
file-bad-label = "{ $text }" एक खाने का एक लेबल नहीं है
    .fix = हर लाइन में एक लेबल लिखें, या खाने का नंबर और फिर उसका लेबल दें
file-two-labels = खाना { $cell } के दो लेबल हैं
    .fix = एक हटाएँ
file-too-many-labels = लेबल सबसे बड़े बोर्ड के खानों से भी ज़्यादा हैं
    .fix = { $most } से ज़्यादा न रखें

## Questions that stop a file

file-no-questions = फ़ाइल में खेलने लायक कोई सवाल नहीं है
    .fix = हर लाइन में एक सवाल लिखें, और जवाब से पहले टैब दें
file-too-many-questions = फ़ाइल में बहुत ज़्यादा सवाल हैं
    .fix = { $most } से ज़्यादा न रखें
file-questions-in-board = इस तरह की फ़ाइल में पूरा बोर्ड होता है
    .fix = इसे बोर्ड के तौर पर दें, या सवाल स्प्रेडशीट या टेक्स्ट फ़ाइल में रखें
file-needs-header = साफ़ नहीं है कि किस कॉलम में क्या है
    .fix = सबसे ऊपर एक लाइन जोड़कर हर कॉलम का नाम Question, Answer या Wrong रखें
file-question-column = साफ़ नहीं है कि कॉलम "{ $column }" में क्या है
    .fix = एक कॉलम का नाम Question और बाकी का Answer या Wrong रखें, या इसे हटाएँ
file-no-key-column = कहीं नहीं लिखा कि कौन-सा विकल्प सही है
    .fix = Correct answer नाम का कॉलम जोड़ें, या कॉलमों के नाम Answer और Wrong रखें
file-extra-field = "{ $question }" में हेडर से ज़्यादा कॉलम हैं
    .fix = कॉमा वाले टेक्स्ट को डबल कोट में रखें, या बाकी कॉलमों को नाम दें
file-no-such-choice = "{ $key }", "{ $question }" का कोई विकल्प नहीं है
    .fix = किसी विकल्प का अक्षर, नंबर या टेक्स्ट दें
file-two-keys = "{ $question }" में "{ $key }" का मतलब जवाब "{ $one }" भी हो सकता है और जवाब "{ $other }" भी
    .fix = सही विकल्प का अक्षर दें, जैसे B
file-braces = "{ $question }" के जवाब मँझले ब्रैकेट की एक जोड़ी में नहीं हैं
    .fix = ब्रैकेट बंद करें, और सवालों के बीच खाली लाइन छोड़ें, पर सवाल के अंदर नहीं

## Questions left out

file-no-text = बिना टेक्स्ट वाला एक सवाल छोड़ दिया गया
    .fix = सवाल लिखें, या उसके जवाब हटाएँ
file-long-question = "{ $question }" छोड़ दिया गया, क्योंकि यह बहुत लंबा है
    .fix = सवाल { $text } अक्षरों तक रखें, और { $answer } अक्षरों तक के ज़्यादा से ज़्यादा { $answers } जवाब दें
file-no-right-answer = "{ $question }" छोड़ दिया गया, क्योंकि किसी जवाब पर सही का निशान नहीं है
    .fix = एक पर निशान लगाएँ
file-right-and-wrong = "{ $question }" छोड़ दिया गया, क्योंकि "{ $answer }" सही भी है और गलत भी
    .fix = दोनों में से एक हटाएँ
file-spoilt-cell = "{ $question }" छोड़ दिया गया, क्योंकि लगता है स्प्रेडशीट ने एक सेल को "{ $text }" में बदल दिया है
    .fix = सेल का फ़ॉर्मैट टेक्स्ट करें, और ज़रूरत हो तो दूसरे शब्दों में फिर लिखें
file-matching = "{ $question }" छोड़ दिया गया, क्योंकि जोड़ी मिलाने वाले सवाल नहीं खेले जा सकते
    .fix = हर जोड़ी के लिए अलग सवाल पूछें
file-range = "{ $question }" छोड़ दिया गया, क्योंकि इसका जवाब संख्याओं की एक रेंज है
    .fix = एक संख्या दें, या विकल्पों की लिस्ट
file-several-at-once = "{ $question }" छोड़ दिया गया, क्योंकि इसमें कई जवाब एक साथ चुनने होते हैं
    .fix = ऐसा करें कि एक जवाब काफ़ी हो
file-wildcard = "{ $question }" छोड़ दिया गया, क्योंकि इसके जवाब में * का मतलब कुछ भी हो सकता है
    .fix = हर सही जवाब अलग से लिखें
file-picture = "{ $question }" छोड़ दिया गया, क्योंकि इसके लिए तस्वीर या आवाज़ चाहिए
    .fix = इसे सिर्फ़ शब्दों में पूछें
file-description = "{ $question }" छोड़ दिया गया, क्योंकि यह ब्योरा है, सवाल नहीं
    .fix = इसे पूछना हो तो आखिर में मँझले ब्रैकेट की जोड़ी लगाएँ
file-unplayable = "{ $question }" छोड़ दिया गया, क्योंकि "{ $kind }" किस्म के सवाल नहीं खेले जा सकते
    .fix = इसका एक जवाब दें, या विकल्पों की लिस्ट
file-title-left-out = "{ $text }" छोड़ दिया गया, क्योंकि यह शीर्षक लगता है
    .fix = यह सवाल हो तो आखिर में सवाल का निशान लगाएँ
file-column-left-out = कॉलम "{ $column }" छोड़ दिया गया
    .fix = इसमें जवाब हों तो इसका नाम Answer या Wrong रखें
file-sheet-left-out = यह शीट छोड़ दी गई, क्योंकि इसमें बाकी शीटों जैसा हेडर नहीं है
    .fix = इसमें सवाल हों तो सबसे ऊपर Question और Answer वाली लाइन जोड़ें
