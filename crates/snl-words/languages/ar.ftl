### Model-translated from en.ftl.

## The language itself

language-name = العربية
language-direction = rtl
language-decimal-mark = { "." }
language-unknown = لا يدعم snl اللغة { $code }؛ اختر { $codes }
verbatim = { $text }
list-separator = { "، " }
list-and = { $others } و{ $last }
list-or = { $others } أو { $last }

## Players

player-number = اللاعب { $number }
colour-red = الأحمر
colour-blue = الأزرق
colour-green = الأخضر
colour-yellow = الأصفر
colour-purple = البنفسجي
colour-orange = البرتقالي
colour-cyan = الفيروزي
colour-pink = الوردي

## Boards

board-classic = السلم والثعبان
    .about = لوحة Milton Bradley الشهيرة
board-quick = المتسلقون الصغار
    .about = خمس دقائق، للصغار
board-powers = دروع ومضاعِفات
    .about = فيها دروع تحميك ومضاعِفات تسرّعك
board-long = الطريق الطويل
    .about = عشرون دقيقة لشخصين
board-demo = لوحة تجريبية
    .about = لوحة بسيطة للأمثلة
board-times-tables = جدول الضرب
    .about = درس: مسألة من 2 × 2 إلى 10 × 10 مع كل رمية
board-first-words = كلماتي الأولى
    .about = درس: صورة واسمها في كل خانة
board-conversation = هيا نتحدث
    .about = درس: موضوع للحديث في كل خانة
lesson-words =
    🐈 قطة
    🐕 كلب
    ☀️ شمس
    🍎 تفاحة
    🐟 سمكة
    🏠 بيت
    ⚽ كرة
    🐦 عصفور
    🌳 شجرة
    🥛 حليب
    🚌 حافلة
    🌙 قمر
    🥚 بيضة
    🐄 بقرة
    📕 كتاب
    👟 حذاء
    🌸 زهرة
    🐸 ضفدع
    🍌 موزة
    🚗 سيارة
    ✋ يد
    🦆 بطة
    🍞 خبز
    ⛵ قارب
    🐘 فيل
    🛏️ سرير
    🔑 مفتاح
    🐎 حصان
    🎂 كعكة
    ⭐ نجمة
lesson-talk =
    ماذا أكلت اليوم؟
    صف بيتك.
    ما الذي يضحكك؟
    اذكر ثلاثة أشياء تراها.
    من أعز أصدقائك؟
    كيف الطقس اليوم؟
    أي حيوان تحب أن تكون؟
    كيف تذهب إلى المدرسة؟
    ما الذي تجيده؟
    تحدث عن فيلم يعجبك.
    ماذا فعلت أمس؟
    إلى أين تحب أن تذهب؟
    صف عائلتك.
    ما الذي يخيفك؟
    أي فصول السنة تحب؟
    ماذا تستطيع أن تطبخ؟
    تحدث عن لعبة تلعبها.
    ماذا ستفعل غدًا؟
    صف لاعبًا آخر.
    أي موسيقى تعجبك؟
    ما الذي يجعل يومك جميلًا؟
    تحدث عن عطلة قضيتها.
    ماذا تحب أن تتعلم؟
    من أكثر من يساعدك؟
    ما أجمل هدية وصلتك؟
    صف مدينتك.
    أي مهنة تعجبك؟
    اسأل لاعبًا آخر سؤالًا.
    بماذا تفتخر؟
    تمنَّ أمنية!

## Kinds of cell

cell-snake = ثعبان
    .rule = الثعبان ينزل بك إلى ذيله.
cell-ladder = سلم
    .rule = السلم يصعد بك إلى أعلاه.
cell-shield = درع
    .rule = الدرع يصد الثعبان التالي.
cell-boost = مضاعِف
    .rule = المضاعِف يجعل رميتك التالية ضعفين.
cell-move = سهم
    .rule = السهم ينقلك إلى الأمام أو الخلف بالعدد المكتوب عليه.
cell-miss-a-turn = خسارة دور
    .rule = عند الساعة الرملية، يفوتك دورك التالي.
cell-roll-again = رمية إضافية
    .rule = عند صورة النرد، ارمِ مرة أخرى.
cell-swap = تبادل
    .rule = عند السهمين، بدّل مكانك مع اللاعب المتصدّر.
cell-question = سؤال
    .rule = عند علامة الاستفهام، أجب عن سؤال. إن أخطأت فارجع إلى حيث كنت.

## Power-ups

power-up-shield = درع
power-up-boost = مضاعِف
power-up-key = مفتاح
power-up-star = نجمة

## House rules

option-start = البداية
    .help = من أين تبدأ القطع: من خارج اللوحة (0) أو من الخانة 1
option-start-0 = خارج اللوحة
    .rule = ابدأ من خارج اللوحة وارمِ { $dice }.
option-start-1 = في الخانة 1
    .rule = ابدأ من الخانة 1 وارمِ { $dice }.
option-enter = لمغادرة البداية
    .help = الأرقام التي تسمح للقطعة بمغادرة البداية
option-enter-none = أي رمية
option-enter-some = الحصول على { $faces }
    .rule = احصل على { $faces } لتغادر البداية.
option-finish = النهاية
    .help = ما يحدث إذا تجاوزت الرمية الخانة الأخيرة
option-finish-exact = الرقم بالضبط
    .rule = للفوز، قف على { $last } بالضبط؛ وإن زادت الرمية فابقَ مكانك.
option-finish-bounce = الارتداد
    .rule = للفوز، قف على { $last } بالضبط؛ وإن زادت الرمية فارجع بقدر الزيادة.
option-finish-overshoot = أي رمية تبلغ النهاية
    .rule = للفوز، يكفي أن تبلغ الخانة { $last } أو تتجاوزها.
option-jumps = القفزات
    .help = هل تستمر القفزة إذا انتهت عند قفزة أخرى
option-jumps-chain = قفزة بعد قفزة
    .rule = إذا انتهى ثعبان أو سلم عند آخر، فاتبعه أيضًا.
option-jumps-once = واحدة في كل رمية
    .rule = اتبع ثعبانًا أو سلمًا واحدًا فقط في كل رمية.
option-extra-roll = رمية إضافية
    .help = أي الرميات تمنح رمية أخرى
option-extra-roll-none = أبدًا
option-extra-roll-six = عند الستة
    .rule = ارمِ مرة أخرى بعد الستة.
option-extra-roll-doubles = عند رمية مزدوجة
    .rule = ارمِ مرة أخرى بعد الرمية المزدوجة (تطابق الأرقام).
option-third-extra = الرمية الإضافية الثالثة
    .help = ما يحدث عند ثالث رمية تمنح رمية أخرى في الدور نفسه
option-third-extra-allow = تُحسب كالعادة
option-third-extra-skip = لا تُحسب
    .rule = { $earner ->
        [doubles] ثالث رمية مزدوجة في الدور نفسه لا تُحسب، وتنهي الدور.
       *[six] ثالث ستة في الدور نفسه لا تُحسب، وتنهي الدور.
    }
option-third-extra-cancel = تلغي الدور
    .rule = { $earner ->
        [doubles] ثالث رمية مزدوجة في الدور نفسه تلغي الدور كله.
       *[six] ثالث ستة في الدور نفسه تلغي الدور كله.
    }
option-third-extra-restart = تعيد إلى البداية
    .rule = { $earner ->
        [doubles] ثالث رمية مزدوجة في الدور نفسه تعيدك إلى البداية.
       *[six] ثالث ستة في الدور نفسه تعيدك إلى البداية.
    }
option-capture = أكل القطع
    .help = الوقوف على قطع الآخرين يعيدها إلى البداية
option-capture-off = لا
option-capture-on = نعم
    .rule = إذا وقفت على قطعة لاعب آخر، تعود قطعته إلى البداية.
option-until = اللعب حتى
    .help = هل تنتهي اللعبة بوصول أول لاعب، أم تستمر حتى تتحدد كل المراكز
option-until-first = يفوز أحد
option-until-all = تتحدد كل المراكز
    .rule = يستمر اللعب حتى تتحدد كل المراكز.
option-pick-die = اختيار النرد
    .help = يرى اللاعب كل أحجار النرد، ويختار واحدًا يتحرك به
option-pick-die-off = لا
option-pick-die-on = نعم
    .rule = اختر نردًا واحدًا، وتحرك به وحده.
option-ask = الأسئلة
    .help = في أي الخانات يُطرح سؤال
option-ask-auto = بما يناسب اللوحة
option-ask-marked = في خانات الأسئلة
option-ask-jumps = عند الثعابين والسلالم أيضًا
    .rule = عند السلم أو الثعبان، أجب عن سؤال: الإجابة الصحيحة تصعد بك السلم أو تنجيك من الثعبان.
option-ask-always = في كل خانة
    .rule = أجب عن سؤال أينما وقفت. الإجابة الصحيحة تصعد بك السلم أو تنجيك من الثعبان. وفي باقي الخانات، تعيدك الإجابة الخاطئة إلى حيث كنت.
option-value-unknown = القيمة { $value } لا تصلح لـ { $key }؛ اختر { $values }
option-faces-unknown = القيمة { $value } لا تصلح لـ { $key }؛ اكتب أرقامًا مثل 1,6 أو اكتب none

## Other rules

# Each case begins with a word: a phrase made of choices alone is laid out from left to right.
rules-dice = { $count ->
    [1] نردًا واحدًا{ $faces ->
        [6] { "" }
        [2] { " " }بوجهين
        [few] { " " }بـ{ $faces } أوجه
        [many] { " " }بـ{ $faces } وجهًا
       *[other] { " " }بـ{ $faces } وجه
    }{ $weighted ->
        [true] { " " }(فرص الأوجه غير متساوية)
       *[false] { "" }
    }
    [2] نردين{ $faces ->
        [6] { "" }
        [2] { " " }بوجهين
        [few] { " " }بـ{ $faces } أوجه
        [many] { " " }بـ{ $faces } وجهًا
       *[other] { " " }بـ{ $faces } وجه
    }{ $weighted ->
        [true] { " " }(فرص الأوجه غير متساوية)
       *[false] { "" }
    }
    [3] ثلاثة أحجار نرد{ $faces ->
        [6] { "" }
        [2] { " " }بوجهين
        [few] { " " }بـ{ $faces } أوجه
        [many] { " " }بـ{ $faces } وجهًا
       *[other] { " " }بـ{ $faces } وجه
    }{ $weighted ->
        [true] { " " }(فرص الأوجه غير متساوية)
       *[false] { "" }
    }
   *[4] أربعة أحجار نرد{ $faces ->
        [6] { "" }
        [2] { " " }بوجهين
        [few] { " " }بـ{ $faces } أوجه
        [many] { " " }بـ{ $faces } وجهًا
       *[other] { " " }بـ{ $faces } وجه
    }{ $weighted ->
        [true] { " " }(فرص الأوجه غير متساوية)
       *[false] { "" }
    }
}
rules-jumps = اصعد بالسلالم وانزل بالثعابين.
rules-first-die = ابتداءً من الخانة { $cell }، يُحسب النرد الأول فقط.

## A roll, told

roll-told = رمية { $name }: { $dice }. { $story }
roll-thrown = رمية { $name }: { $dice }.
roll-then = { " " }
roll-walk = تتحرك القطعة من { $from } إلى { $to }.
roll-void-restart = { $earner ->
    [doubles] هذه ثالث رمية مزدوجة على التوالي، فتعود القطعة إلى البداية.
   *[six] هذه ثالث ستة على التوالي، فتعود القطعة إلى البداية.
}
roll-void-stay = { $earner ->
    [doubles] هذه ثالث رمية مزدوجة على التوالي، فتبقى القطعة في { $to }.
   *[six] هذه ثالث ستة على التوالي، فتبقى القطعة في { $to }.
}
roll-void-back = { $earner ->
    [doubles] هذه ثالث رمية مزدوجة على التوالي، فتعود القطعة إلى { $to }.
   *[six] هذه ثالث ستة على التوالي، فتعود القطعة إلى { $to }.
}
roll-held = يلزم الحصول على { $faces } لمغادرة البداية.
roll-too-high = الرمية أكبر من اللازم، والمطلوب { $needed } بالضبط، فتبقى القطعة في { $cell }.
roll-first-die = يُحسب النرد الأول فقط.
roll-pick = وقع الاختيار على { $steps }.
roll-boost = المضاعِف يجعل الرمية { $steps }.
roll-bounce = ترتد القطعة إلى { $to }.
roll-right = الإجابة صحيحة.
roll-right-snake = الإجابة صحيحة، فتنجو القطعة من الثعبان.
roll-wrong = الإجابة خاطئة.
roll-wrong-ladder = الإجابة خاطئة، فتضيع فرصة السلم.
roll-back = تعود القطعة إلى { $to }.
roll-ladder = يصعد بها السلم إلى { $to }.
roll-snake = ينزل بها الثعبان إلى { $to }.
roll-move-on = تتقدم القطعة إلى { $to }.
roll-move-back = تتراجع القطعة إلى { $to }.
roll-jump = خانة «{ $kind }» تنقلها إلى { $to }.
roll-shield = الدرع يصد الثعبان.
roll-spend = تستخدم القطعة «{ $power }» عند خانة «{ $kind }».
roll-pick-up = تحصل القطعة على { $power }.
roll-capture = تعود قطعة { $other } إلى البداية.
roll-swap = تتبادل قطعة { $name } مكانها مع قطعة { $other } وتصل إلى { $to }.
roll-nobody-ahead = لا أحد في المقدمة لتبادل المكان معه.
roll-miss-turn = سيضيع دور { $name } التالي.
roll-passed-over = يضيع دور { $other }.
roll-win = الفوز من نصيب { $name }!
roll-finish = المركز { $place } من نصيب { $name }.
roll-extra = رمية إضافية!

## Moves not played

play-game-over = انتهت اللعبة
play-out-of-faces = نفدت أرقام النرد المحددة مسبقًا
play-bad-throw = هذه ليست رمية ممكنة بالنرد { $dice }؛ اكتب { $count ->
        [one] رقمًا واحدًا
        [two] رقمين
        [few] { $count } أرقام
        [many] { $count } رقمًا
       *[other] { $count } رقم
    } من 1 إلى { $faces }
play-too-long = توقفت اللعبة بعد { $rolls ->
        [one] رمية واحدة
        [two] رميتين
        [few] { $rolls } رميات
       *[other] { $rolls } رمية
    } دون أن تنتهي: فهي طويلة جدًا، وقد لا تنتهي أبدًا مع أكل القطع؛ قلّل الثعابين، أو أوقف أكل القطع
play-not-your-turn = الدور للاعب آخر
play-waits-for-pick = اختر نردًا أولًا
play-waits-for-answer = أجب عن السؤال أولًا
play-waits-for-roll = لا اختيار ولا سؤال الآن؛ ارمِ النرد
play-nothing-to-overrule = لم يكن في الرمية الأخيرة سؤال
dice-unknown = النص { $text } لا يصف نردًا؛ اكتب 2d6 لنردين بستة أوجه

## Faults in a set-up

fault = { $cause }؛ { $fix }
fault-title = اسم اللوحة طويل جدًا أو فيه رمز تحكم
    .fix = اكتب سطرًا واحدًا لا يزيد على { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }
fault-cells = لا يمكن أن يكون عدد خانات اللوحة { $cells }
    .fix = اجعل cells من 2 إلى { $most }
fault-columns = لا يمكن أن يكون عدد الأعمدة { $columns } في لوحة من { $cells ->
        [one] خانة واحدة
        [two] خانتين
        [few] { $cells } خانات
       *[other] { $cells } خانة
    }
    .fix = اجعل columns من 1 إلى { $cells }
fault-own-cell = قفزة «{ $kind }» من { $from } إلى { $to } تنتهي في خانتها نفسها
    .fix = انقل أحد طرفيها، أو احذفها
fault-snake-up = الثعبان من { $from } إلى { $to } يصعد
    .fix = اعكس طرفيه، أو اجعله سلمًا
fault-ladder-down = السلم من { $from } إلى { $to } ينزل
    .fix = اعكس طرفيه، أو اجعله ثعبانًا
fault-ends-below = قفزة «{ $kind }» من { $from } إلى { $to } تنتهي خارج اللوحة، وعدد خاناتها { $cells }
    .fix = اجعل نهايتها من { $lowest } إلى { $cells }
fault-ends-beyond = قفزة «{ $kind }» من { $from } إلى { $to } تنتهي خارج اللوحة، وعدد خاناتها { $cells }
    .fix = اجعل نهايتها من { $lowest } إلى { $cells }، أو زد الخانات
fault-lies-below = موضع «{ $kind }» في { $cell } خارج اللوحة
    .fix = اختر خانة من 1 إلى { $highest }
fault-lies-beyond = موضع «{ $kind }» في { $cell } خارج اللوحة
    .fix = اختر خانة من 1 إلى { $highest }، أو زد الخانات
fault-lies-on-last = موضع «{ $kind }» في { $cell } هو الخانة الأخيرة
    .fix = اختر خانة من 1 إلى { $highest }، أو زد الخانات
fault-two-alike = في الخانة { $cell } شيئان من النوع «{ $kind }»
    .fix = الخانة تتسع لشيء واحد، فانقل أحدهما أو احذفه
fault-two-things = في الخانة { $cell } «{ $other }» و«{ $kind }» معًا
    .fix = الخانة تتسع لشيء واحد، فانقل أحدهما أو احذفه
fault-loop = القفزات تدور في حلقة: { $cells }
    .fix = انقل أحد الأطراف، أو اضبط jumps على once
    .plain = هذه الثعابين والسلالم تدور في حلقة: { $cells }. انقل أحد أطرافها.
fault-loop-then = { " إلى " }
fault-loop-through = القفزات المارة بالخانة { $cell } تدور في حلقة
    .fix = انقل إحداها، أو اضبط jumps على once
    .plain = الثعابين والسلالم المارة بالخانة { $cell } تدور في حلقة. انقل أحد أطرافها.
fault-doubles = القاعدة extra-roll doubles لا تتحقق بنرد واحد
    .fix = اضبط dice على 2d6، أو اختر قيمة أخرى لـ extra-roll
    .plain = لا رمية مزدوجة بنرد واحد. في «قواعد اللعب»، اختر نردين، أو غيّر «رمية إضافية».
fault-pick-die = القاعدة pick-die تحتاج إلى أكثر من نرد
    .fix = اضبط dice على 2d6، أو أوقف pick-die
    .plain = لا مجال للاختيار بنرد واحد. في «قواعد اللعب»، اختر نردين، أو أوقف «اختيار النرد».
fault-six = القاعدة extra-roll six لا تتحقق بالنرد { $dice }
    .fix = استخدم نردًا بستة أوجه على الأقل
    .plain = ليس في هذا النرد ستة. في «قواعد اللعب»، اختر نردًا آخر، أو غيّر «رمية إضافية».
fault-third-extra = القاعدة third-extra { $value } تحتاج إلى extra-roll
    .fix = اضبط extra-roll على six أو doubles
    .plain = لن يحصل أحد على رمية إضافية ثالثة. في «قواعد اللعب»، غيّر «رمية إضافية» أو «الرمية الإضافية الثالثة».
fault-start = لا يمكن أن تبدأ القطع من { $cell }
    .fix = اضبط start على 0 أو 1
fault-dice = لا يمكن أن يكون النرد { $dice }
    .fix = اجعل عدد أحجار النرد من 1 إلى { $count }، والأوجه من 2 إلى { $faces }، والرميات المختلفة { $throws } على الأكثر، مثل 4d6 أو 2d20 أو 1d100
fault-enter = القاعدة enter تحتاج إلى الرقم { $face }، وهو ليس في النرد { $dice }
    .fix = اكتب أرقامًا من 1 إلى { $faces }
    .plain = ليس في هذا النرد الرقم { $face }. في «قواعد اللعب»، اختر نردًا آخر، أو غيّر «لمغادرة البداية».
fault-weight-count = عدد الأوزان ({ $count }) لا يناسب النرد { $dice }
    .fix = اجعل عددها { $faces }، لكل وجه وزن، أو اختر نردًا آخر
fault-weight = القيمة { $weight } لا تصلح وزنًا
    .fix = استخدم أعدادًا منتهية من 0 فصاعدًا
fault-weights-zero = كل الأوزان صفر
    .fix = أعطِ أحد الأوجه وزنًا أكبر من 0
fault-skill = القيمة { $skill } لا تصلح لـ skill
    .fix = اكتب احتمال الإجابة الصحيحة، أكبر من 0 وحتى 1، مثل 0.75
fault-language = الرمز { $code } ليس رمز لغة
    .fix = استخدم رمزًا مثل en أو es أو hi
fault-label-off = العبارة في { $cell } خارج اللوحة
    .fix = ضعها في خانة من 1 إلى { $cells }، أو زد الخانات
fault-label-long = العبارة في { $cell } أطول من { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }
    .fix = اختصرها
fault-questions-many = عدد الأسئلة { $count }
    .fix = أبقِ منها { $most } على الأكثر
fault-question-empty = السؤال { $number } فارغ، أو فيه إجابة فارغة
    .fix = أكمله، أو احذفه
fault-question-long = السؤال { $number } طويل جدًا
    .fix = لا تتجاوز { $text ->
        [one] حرفًا واحدًا
        [two] حرفين
        [few] { $text } أحرف
        [many] { $text } حرفًا
       *[other] { $text } حرف
    } للسؤال، و{ $answer } لكل إجابة، واجعل عدد الإجابات { $answers } على الأكثر
fault-question-no-right = للسؤال { $number } إجابات خاطئة وليست له إجابة صحيحة
    .fix = أضف الإجابة الصحيحة
fault-question-both = في السؤال { $number }، الإجابة «{ $answer }» صحيحة وخاطئة معًا
    .fix = احذف إحداهما
fault-too-large = هذه اللعبة أكبر من أن تُفحص: حالات نموذجها تتجاوز { $states } أو انتقالاته تتجاوز { $transitions }
    .fix = قلّل الخانات أو أحجار النرد أو القدرات، أو اختر قيمة أخرى لـ third-extra
fault-dead-end = قد تصل القطعة إلى { $count ->
        [one] الخانة
        [two] الخانتين
       *[other] الخانات
    } { $cells } ولا تبلغ النهاية من هناك أبدًا
    .fix = افتح طريقًا: انقل ثعبانًا، أو أضف سلمًا، أو غيّر النرد أو قاعدة النهاية
fault-dead-end-when-right = إذا كانت كل الإجابات صحيحة فلن تبلغ القطعة النهاية أبدًا من { $count ->
        [one] الخانة
        [two] الخانتين
       *[other] الخانات
    } { $cells }
    .fix = اجعل skill أقل من 1، أو افتح طريقًا لا يحتاج إلى إجابة خاطئة
fault-run = { $first } إلى { $last }
fault-more = وغيرها
fault-position = لا يمكن أن تبدأ القطعة من { $cell }
    .fix = اختر خانة من { $lowest } إلى { $highest }
fault-position-seats = عدد الخانات المذكورة { $cells } وعدد اللاعبين { $players }
    .fix = حدد خانة واحدة لكل لاعب
fault-snapshot = الحركات المحفوظة لا تطابق اللعبة المحفوظة
    .fix = استعدها من نسخة لم تتغير
fault-no-players = لا أحد يلعب
    .fix = اجعل عدد اللاعبين من 1 إلى { $most }
fault-many-players = اللاعبون كثيرون جدًا
    .fix = اجعل عدد اللاعبين من 1 إلى { $most }
fault-name-long = اسم اللاعب { $number } أطول من { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }
    .fix = اختصره
fault-name-control = في الاسم { $name } رمز تحكم
    .fix = احذف الرمز
fault-name-empty = اسم اللاعب { $number } فارغ
    .fix = اكتب اسمًا لكل لاعب
fault-name-taken = الاسم { $name } مكرر
    .fix = اختر لكل لاعب اسمًا مختلفًا
fault-colour-taken = اختار لاعبان اللون { $colour }
    .fix = اختر لكل لاعب لونًا مختلفًا

## Page: frame

page-title = السلم والثعبان
page-language = اللغة
page-sound = الصوت
page-zoom = تكبير اللوحة
page-dismiss = إغلاق
page-no-answer = الخادم لا يستجيب. تحقق من اتصالك، ثم حاول مرة أخرى.
page-reconnecting = نعيد الاتصال… لعبتك محفوظة.
page-not-loaded = لم يُحمَّل جزء من الصفحة. أعد تحميلها؛ ألعابك محفوظة.
page-storage-blocked = هذا المتصفح لا يسمح للصفحة بحفظ أي شيء. يمكنك اللعب، لكن ألعابك ولوحاتك ستضيع عند إغلاق الصفحة أو إعادة تحميلها.
page-storage-full = لم تبقَ في هذا المتصفح مساحة للعبة. أفرغ بعض المساحة في الجهاز، ثم حاول مرة أخرى.
page-no-game = لا توجد لعبة هنا
page-no-game-why = تأكد من نسخ الرابط كاملًا.
page-new-game = لعبة جديدة

## Page: tokens

page-token-red = قلب أحمر
    .colour = الأحمر
    .animal = دعسوقة
page-token-blue = نجمة زرقاء
    .colour = الأزرق
    .animal = حوت
page-token-green = مثلث أخضر
    .colour = الأخضر
    .animal = ضفدع
page-token-yellow = مربع أصفر
    .colour = الأصفر
    .animal = كتكوت
page-token-purple = هلال بنفسجي
    .colour = البنفسجي
    .animal = يونيكورن
page-token-orange = معيّن برتقالي
    .colour = البرتقالي
    .animal = ثعلب
page-token-cyan = قطرة فيروزية
    .colour = الفيروزي
    .animal = دلفين
page-token-pink = علامة زائد وردية
    .colour = الوردي
    .animal = فلامنغو
page-computer-name = الروبوت { $token }

## Page: home

page-welcome = هيا نلعب!
page-play = العب
page-invite = دعوة الآخرين
page-continue = متابعة
page-continue-with = { $names } · { $board }
page-forget = إزالة هذه اللعبة من القائمة
page-more-games =
    { $count ->
        [one] لعبة أخرى
        [two] لعبتان أخريان
        [few] { $count } ألعاب أخرى
       *[other] { $count } لعبة أخرى
    }
page-players = اللاعبون
page-add-player = إضافة لاعب
page-add-computer = إضافة حاسوب
page-name-of = اسم اللاعب { $number }
page-change-token = تغيير قطعة { $name }
page-remove-name = إزالة { $name }
page-easy = حاسوب سهل
page-easy-about = يختار النرد عشوائيًا.
page-little = لطفل في الخامسة
page-little-about = لوحة قصيرة، وحيوانات، وعدّ كل خطوة بصوت عالٍ.
page-board = اللوحة
page-board-summary = لوحة من { $cells ->
        [one] خانة واحدة
        [two] خانتين
        [few] { $cells } خانات
       *[other] { $cells } خانة
    }، { $snakes ->
        [0] بلا ثعابين
        [one] فيها ثعبان واحد
        [two] فيها ثعبانان
        [few] فيها { $snakes } ثعابين
        [many] فيها { $snakes } ثعبانًا
       *[other] فيها { $snakes } ثعبان
    }، { $ladders ->
        [0] وبلا سلالم
        [one] وفيها سلم واحد
        [two] وفيها سلمان
        [few] وفيها { $ladders } سلالم
        [many] وفيها { $ladders } سلمًا
       *[other] وفيها { $ladders } سلم
    }
page-ordered = حسب الطلب
page-ordered-about = لوحة جديدة تناسب وقتك
page-minutes = الدقائق
page-minutes-wanted = اكتب مدة اللعبة بالدقائق، من 1 إلى { $most }.
page-another = لوحة أخرى
page-previous = اللوحة السابقة
page-ordering = نصنع لوحتك…
page-order-wanted = لم تُصنع لوحة بعد
page-own = لوحتك الخاصة
page-own-about = من ملف، أو من صنعك
page-open-files = فتح ملفات لوحات
page-reading = نقرأ لوحتك…
page-file-wanted = افتح ملف لوحة أولًا
page-your-board = لوحتك
page-cells = الخانات
page-no-size = الملف لا يذكر عدد خانات اللوحة. غيّر العدد إن كان خاطئًا.
page-make = اصنع لوحة
page-edit = تعديل هذه اللوحة
page-house-rules = قواعد اللعب
page-rules-changed =
    { $count ->
        [one] تغيير واحد
        [two] تغييران
        [few] { $count } تغييرات
        [many] { $count } تغييرًا
       *[other] { $count } تغيير
    }
page-usual-rules = استخدام القواعد المعتادة
page-dice-label = النرد
page-dice = { $count ->
        [one] نرد واحد
        [two] نردان
        [few] { $count } أحجار نرد
       *[other] { $count } حجر نرد
    }
page-dice-sided = { $count ->
        [one] نرد واحد
        [two] نردان
        [few] { $count } أحجار نرد
       *[other] { $count } حجر نرد
    } من { $faces ->
        [one] وجه واحد
        [two] وجهين
        [few] { $faces } أوجه
        [many] { $faces } وجهًا
       *[other] { $faces } وجه
    }
page-length = نحو { $minutes ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }
page-spread = عادةً من { $shortest } إلى { $longest }

## Page: lobby

page-who-plays = من سيلعب؟
page-your-name = اسمك
page-other-name = شخص آخر على هذا الجهاز
page-token = القطعة
page-join = انضمام
page-add = إضافة
page-remove = إزالة
page-starts-with = ستضم اللعبة { $name } أيضًا. للعب دون { $name }، امسح الاسم في الأعلى.
page-not-back = ننتظر عودة: { $names }.
page-removed = تمت إزالتك من هذه اللعبة. يمكنك الانضمام من جديد، أو البقاء للمشاهدة.
page-invite-others = ادعُ الآخرين
page-link = أرسل هذا الرابط، أو امسح الرمز بالكاميرا
page-qr = الرابط في رمز QR
page-copy-link = نسخ الرابط
page-copied = تم النسخ
page-copy-by-hand = الرابط محدد. انسخه بنفسك.
page-loopback = هذا الرابط يعمل على هذا الحاسوب فقط.
page-loopback-fix = لتدخل أجهزة أخرى من شبكتك، أوقف الخادم ثم شغّله بهذا الأمر. ستبقى اللعبة كما هي.
page-move-seat = الانتقال إلى جهاز آخر
page-seat-link = افتح هذا الرابط على جهاز آخر لتكمل عليه. لا تعطه لأحد: فمن يملكه يستطيع اللعب باسمك.
page-copy-seat-link = نسخ رابطي الخاص
page-sealed = يُختم النرد قبل انضمام أي لاعب. الختم:
page-in-seconds = (متاح بعد { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    })

## Page: game

page-your-turn = دورك
page-turn-of = دور { $name }
page-wins = الفوز من نصيب { $name }!
page-rolls = رمية { $name }: { $dice }
page-hop = اقفز!
page-waiting = في الانتظار…
page-no-connection = لا اتصال
page-pick = اختر نردًا
page-pick-to = إلى { $cell }
page-pick-stays = بلا حركة
page-hint = تلميح
page-undo-asked =
    { $rolls ->
        [0] طلب من { $name } للتراجع عن هذه الرمية.
        [one] طلب من { $name } للتراجع عن آخر رمية.
        [two] طلب من { $name } للتراجع عن آخر رميتين.
        [few] طلب من { $name } للتراجع عن آخر { $rolls } رميات.
       *[other] طلب من { $name } للتراجع عن آخر { $rolls } رمية.
    }
page-answer-wanted = هل توافق؟
page-waiting-for = في انتظار { $names }.
page-removed-watching = تمت إزالتك قبل بدء اللعبة، فأنت تشاهد الآن.
page-started-without = بدأت اللعبة قبل انضمامك، فأنت تشاهد الآن.

## Page: notes under a name

page-you =
    { $count ->
        [one] أنت
       *[other] هذا الجهاز
    }
page-is-computer = حاسوب
page-has-stand-in = الحاسوب يلعب
page-has-left = خارج اللعبة
page-is-away = بلا اتصال
page-on-cell = في { $cell }
page-at-start = في البداية
page-holds =
    { $name ->
        [shield] درع
        [boost] مضاعِف
       *[other] { $name }
    }
page-misses-turn = خسارة دور
page-to-win = فرصة الفوز
page-place =
    { $place ->
        [1] الأول
        [2] الثاني
        [3] الثالث
        [4] الرابع
        [5] الخامس
        [6] السادس
        [7] السابع
        [8] الثامن
       *[other] { $place }
    }
page-place-caption = في الترتيب

## Page: after a game

page-history = السجل
page-history-order = السجل، الأحدث أولًا
page-undone = ملغاة
page-rules = القواعد واللوحة
page-seats = استراحة أو مغادرة
page-leave-sure = اضغط مرة أخرى للمغادرة نهائيًا
page-end-sure = اضغط مرة أخرى لإنهاء اللعبة للجميع
page-fair-dice = نرد عادل
page-fair-dice-about = كل رمية تأتي من سر خُتم قبل انضمام أي لاعب، ومن أرقام عشوائية أضافها جهاز كل لاعب.
page-seal = الختم:
page-secret = السر:
page-check-later = عند انتهاء اللعبة، يمكنك تنزيل سجلها من هنا والتحقق من كل رمية.
page-download-record = تنزيل السجل
page-check-with = تحقق منه في الطرفية، داخل المجلد الذي حُفظ فيه:
page-see-board = عرض اللوحة
page-to-rematch = إلى اللعبة التالية

## Question card

class-question-for = سؤال إلى { $name }
class-ask-aloud = يطرح أحدكم سؤالًا بصوت عالٍ
class-say-it = قل إجابتك بصوت عالٍ، وسيحكم عليها المضيف.
class-waiting = في انتظار إجابة { $name }
class-your-answer = إجابتك
class-peek = إظهار الإجابة
class-right = إجابة صحيحة!
class-wrong = ليست صحيحة
class-passed = تم التخطي
class-answer-is = الإجابة: { $answer }

## Teacher's buttons

class-projector = وضع جهاز العرض
class-leave-projector = الوضع العادي
class-end-sure = هل تنهي اللعبة الآن؟ ستتحدد المراكز حسب مواقع القطع.
class-end-now = إنهاء الآن
class-play-on = متابعة اللعب
class-see-report = عرض الأخطاء

## Teacher's report

class-report = أخطاء كل فريق
class-download = تنزيل كجدول بيانات
class-close = إغلاق
class-place = المركز { $place }
class-score = الإجابات الصحيحة: { $right } من { $asked }
class-not-asked = لم يُطرح أي سؤال
class-missed-none = لا أخطاء!
class-hardest = أسئلة تستحق المراجعة
class-missed-times = الأخطاء: { $missed } من { $asked }

## Maker: start

maker-title = اصنع لوحة
maker-lead = ضع كلماتك أو أسئلتك في لعبة تناسب درسك.
maker-missing = هذه اللوحة غير محفوظة في هذا المتصفح. لنقل لوحة بين الأجهزة، استخدم «مشاركة».
maker-start-order = ابدأ من درسك
maker-name = العنوان
maker-untitled = لوحتي
maker-order-list = الصق كلماتك أو أسئلتك، كلًّا منها في سطر (اختياري)
maker-list-example =
    قطة 🐈
    كلب 🐕
    سمكة 🐟
maker-use = ماذا نفعل بالقائمة
maker-use-labels = كتابتها في الخانات
maker-use-asked = كتابتها في الخانات، والسؤال عن كل منها
maker-use-questions = طرح هذه الأسئلة عند الثعابين والسلالم
maker-use-quiz = طرح هذه الأسئلة في كل خانة
maker-minutes = الدقائق
maker-teams = الفرق
maker-pace = مدة الدور
maker-seconds = { $count ->
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $count } ثوانٍ
       *[other] { $count } ثانية
    }
maker-skill = الإجابات الصحيحة
maker-cells = الخانات
maker-columns = خانات الصف الواحد
maker-automatic = تلقائي
maker-number-range = اكتب عددًا صحيحًا من { $least } إلى { $most }.
maker-list-too-long = تحتاج القائمة إلى { $words ->
        [one] خانة واحدة
        [two] خانتين
        [few] { $words } خانات
       *[other] { $words } خانة
    }. اطلب أكثر من { $cells }، أو اترك حقل «الخانات» فارغًا.
maker-repeated = خانات اللوحة أكثر من أسطر قائمتك، لذلك تتكرر القائمة.
maker-make = اصنع لوحتي
maker-working = جارٍ العمل…
maker-start-ready = ابدأ من لوحة جاهزة
maker-open-file = فتح ملف لوحة
maker-size-assumed = الملف لا يذكر الحجم، لذلك في اللوحة { $count ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $count } خانات
       *[other] { $count } خانة
    }. يمكنك تغيير ذلك من «اللعبة».
maker-my-boards = لوحاتي
maker-my-boards-help = هذه اللوحات محفوظة في هذا المتصفح فقط. لتحتفظ بإحداها دائمًا، افتحها واستخدم «مشاركة».
maker-board-about = { $cells ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $cells } خانات
       *[other] { $cells } خانة
    } · { $date }
maker-remove-board = حذف { $name }
maker-board-removed = حُذفت اللوحة «{ $name }».
maker-put-back = استعادة

## A board in a link

maker-link-broken = هذا الرابط لا يفتح
maker-link-broken-help = جزء من الرابط ناقص أو تغيّر. انسخ الرابط كاملًا من جديد، أو اطلب اللوحة في ملف.
maker-edit-copy = تعديل نسخة

## Editor

maker-undo = تراجع
maker-redo = إعادة
maker-share = مشاركة
maker-print = طباعة
maker-play = العب
maker-close = إغلاق
maker-mend-first = هذه اللوحة غير جاهزة للعب بعد. أصلح أولًا ما عليه علامة حمراء.
maker-not-kept = لا يستطيع هذا المتصفح حفظ لوحتك، لأن مساحته ممتلئة أو محظورة. استخدم «مشاركة» لحفظها في ملف قبل أن تغادر.
maker-other-tab = تغيّرت هذه اللوحة في علامة تبويب أخرى، والتغيير ظاهر هنا. زر «تراجع» يعيد نسختك.
maker-other-tab-replaced = تغيّرت هذه اللوحة في علامة تبويب أخرى أيضًا. زر «تراجع» يعيد تلك النسخة.
maker-board = اللوحة
maker-keys = تنقّل في اللوحة بمفاتيح الأسهم. مفتاح المسافة يلتقط طرفًا، أو يبدأ ثعبانًا أو سلمًا جديدًا، ثم يضعه. مفتاح Enter يعدّل العبارة. مفتاح Delete يحذف ما في الخانة.
maker-carrying = تم الالتقاط. تحرك بمفاتيح الأسهم. مفتاح المسافة يضعه، ومفتاح Escape يعيده إلى مكانه.
maker-cell = الخانة { $cell }
maker-jump = { $kind } من { $from } إلى { $to }
maker-tab-cell = الخانة
maker-tab-labels = الكلمات
maker-tab-questions = الأسئلة
maker-tab-settings = اللعبة

## Figures

maker-figures = المدة والفرص
maker-about = نحو { $minutes ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }
maker-change = { $minutes } د
maker-spread = تستغرق 8 من كل 10 ألعاب من { $shortest } إلى { $longest ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $longest } دقائق
       *[other] { $longest } دقيقة
    }.
maker-chances = فرصة الفوز
maker-no-figures = تظهر مدة اللعبة هنا عندما تخلو اللوحة من الأخطاء.
maker-fit = ضبط على { $minutes ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }
maker-fit-kept = { $count ->
    [one] بقي الثعبان أو السلم المثبّت حيث وضعته.
   *[other] بقيت الثعابين والسلالم المثبّتة حيث وضعتها، وعددها { $count }.
}
maker-fit-overtaken = تغيّرت اللوحة أثناء ضبطها. حاول مرة أخرى.
maker-heat = خريطة حرارية
maker-heat-cold = زيارات قليلة
maker-heat-hot = زيارات كثيرة
maker-effects = أثر كل ثعبان وسلم
maker-effects-help = الرقم على الثعبان أو السلم هو عدد الأدوار التي يزيدها على الفريق الواحد أو يوفرها له.
maker-turns = الأدوار: { $turns }
maker-needed = لازم لبلوغ النهاية

## Faults

maker-show = إظهار
maker-remove = حذف
maker-more-faults = { $count ->
    [one] هناك خطأ آخر.
    [two] هناك خطآن آخران.
    [few] هناك { $count } أخطاء أخرى.
   *[other] هناك { $count } خطأ آخر.
}
maker-small-labels = { $count ->
    [one] ستُطبع عبارة الخانة { $cells } بخط أصغر من أن يُقرأ. اختصرها، أو اطبع على ورق أكبر أو كملصق.
    [two] ستُطبع عبارتا الخانتين { $cells } بخط أصغر من أن يُقرأ. اختصرهما، أو اطبع على ورق أكبر أو كملصق.
   *[other] ستُطبع عبارات الخانات { $cells } بخط أصغر من أن يُقرأ. اختصرها، أو اطبع على ورق أكبر أو كملصق.
}
maker-many-small-labels = ستُطبع { $count ->
        [one] عبارة واحدة
        [two] عبارتان
        [few] { $count } عبارات
       *[other] { $count } عبارة
    } بخط أصغر من أن يُقرأ. اختصر النص، أو اطبع على ورق أكبر أو كملصق.
maker-label-small = ستُطبع هذه العبارة بخط أصغر من أن يُقرأ.

## A cell

maker-cell-help = اضغط على خانة لتكتب فيها أو تضع فيها شيئًا. اسحب الثعبان أو السلم من أي طرف.
maker-label = عبارة الخانة { $cell }
maker-emoji = إضافة رمز تعبيري
maker-kinds = ما في هذه الخانة
maker-nothing = لا شيء
maker-from = من الخانة
maker-to = إلى الخانة
maker-pinned = تثبيت هنا عند ضبط المدة

## Words

maker-labels-list = سطر لكل خانة، بدءًا من الخانة 1
maker-repeat = تكرار القائمة لملء اللوحة
maker-fill = ملء الخانات
maker-from-file = من ملف
maker-clear-labels = حذف كل العبارات
maker-filled = أصبحت العبارات في { $count ->
        [one] خانة واحدة
        [two] خانتين
        [few] { $count } خانات
       *[other] { $count } خانة
    }.
maker-grown = كبرت اللوحة إلى { $count ->
        [one] خانة واحدة
        [two] خانتين
        [few] { $count } خانات
       *[other] { $count } خانة
    } لتتسع للقائمة كلها.

## Questions

maker-questions-list = الصق الأسئلة، كل سؤال في سطر
maker-questions-example = كم يساوي 7 × 8؟
maker-questions-help = لإضافة الإجابات أيضًا، انسخ عمودين من جدول بيانات. وتصلح كذلك ملفات Excel وQuizlet وKahoot وBlooket وMoodle.
maker-add = إضافة الأسئلة
maker-questions-added = أُضيف { $count ->
        [one] سؤال واحد
        [two] سؤالان
        [few] { $count } أسئلة
        [many] { $count } سؤالًا
       *[other] { $count } سؤال
    }.
maker-questions-left-out = استُبعد { $count ->
        [one] سؤال واحد
        [two] سؤالان
        [few] { $count } أسئلة
        [many] { $count } سؤالًا
       *[other] { $count } سؤال
    }:
maker-question-count = { $count ->
        [one] سؤال واحد
        [two] سؤالان
        [few] { $count } أسئلة
        [many] { $count } سؤالًا
       *[other] { $count } سؤال
    }
maker-question-range = من { $first } إلى { $last }
maker-previous = السابق
maker-next = التالي
maker-question = السؤال
maker-answers = الإجابات الصحيحة، كل إجابة في سطر
maker-wrong = إجابات خاطئة، للاختيار من متعدد
maker-new-question = كتابة سؤال
maker-remove-question = حذف هذا السؤال
maker-clear-questions = حذف كل الأسئلة

## The game

maker-rules = قواعد اللعب
maker-shrunk = { $count ->
    [one] لم تتسع اللوحة الأصغر لشيء واحد. زر «تراجع» يعيده.
    [two] لم تتسع اللوحة الأصغر لشيئين. زر «تراجع» يعيدهما.
    [few] لم تتسع اللوحة الأصغر لـ{ $count } أشياء. زر «تراجع» يعيدها.
    [many] لم تتسع اللوحة الأصغر لـ{ $count } شيئًا. زر «تراجع» يعيدها.
   *[other] لم تتسع اللوحة الأصغر لـ{ $count } شيء. زر «تراجع» يعيدها.
}

## Printing

maker-paper = الورق
maker-a4 = A4
maker-letter = Letter
maker-a3 = A3
maker-style = الألوان
maker-colour = ملوّن
maker-ink = حبر أسود
maker-size = حجم اللوحة
maker-poster = { $count ->
    [1] ورقة واحدة
    [two] ملصق بعرض ورقتين
    [few] ملصق بعرض { $count } أوراق
   *[other] ملصق بعرض { $count } ورقة
}
maker-sheet-language = اللغة
maker-part-board = اللوحة وقواعدها
maker-part-pieces = قطع اللعب ونرد ورقي
maker-part-cards = بطاقات الأسئلة
maker-part-answers = ورقة الإجابات
maker-print-pages = طباعة { $count ->
        [one] صفحة واحدة
        [two] صفحتين
        [few] { $count } صفحات
       *[other] { $count } صفحة
    }
maker-more-pages = وهناك أيضًا { $count ->
        [one] صفحة واحدة
        [two] صفحتان
        [few] { $count } صفحات
       *[other] { $count } صفحة
    }.
maker-print-help = للحصول على ملف PDF، اختر «حفظ بتنسيق PDF» بدل الطابعة.

## Sharing

maker-holds-answers = كل هذه الخيارات تتضمن إجابات أسئلتك، فشاركها مع زملائك لا مع تلاميذك.
maker-link = رابط هذه اللوحة
maker-copy = نسخ
maker-copied = تم نسخ الرابط.
maker-link-help = اللوحة كلها داخل الرابط، وأقصى طول له { $most ->
        [one] حرف واحد
        [two] حرفان
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }. أي تغيير لاحق يحتاج إلى رابط جديد.
maker-link-local = هذه الصفحة تعمل على حاسوبك، لذلك لا يفتح الرابط إلا عليه.
maker-link-too-long = هذه اللوحة أكبر من أن يحملها رابط: تحتاج إلى { $length ->
        [one] حرف واحد
        [two] حرفين
        [few] { $length } أحرف
        [many] { $length } حرفًا
       *[other] { $length } حرف
    }، وحد الرابط { $most }. احفظها في ملف بدلًا من ذلك.
maker-save-file = حفظ في ملف
maker-save-file-help = افتحه لاحقًا من «فتح ملف لوحة»، على أي جهاز.
maker-save-page = حفظ كصفحة ويب واحدة
maker-save-page-help = تفتح هذه الصفحة لعبتك في أي متصفح، دون إنترنت.

## Back end

studio-bad-request = تعذّر فهم الطلب: { $detail }
studio-too-large = الحجم كبير جدًا: الحد الأقصى { $kilobytes } كيلوبايت. احذف الصور، أو قسّمه إلى أجزاء.
studio-minutes = اطلب مدة أكبر من 0 ولا تزيد على { $most ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $most } دقائق
       *[other] { $most } دقيقة
    }.
studio-pace = اطلب للدور مدة أكبر من 0 ولا تزيد على { $most ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $most } ثوانٍ
       *[other] { $most } ثانية
    }.
studio-no-board = لا توجد لوحة جاهزة باسم { $name }.
studio-stopped = توقف العمل قبل أن يكتمل. حاول مرة أخرى.

## Room: events

room-joins = انضمام { $name }
room-leaves = مغادرة { $name }
room-leaves-game = الحاسوب يكمل اللعب بعد مغادرة { $name }
room-was-removed = تمت إزالة { $name } من اللعبة
room-shuffled = خُلط الترتيب، والبداية مع { $name }
room-begins = بدأت اللعبة
room-to-pick = رمية { $name }: { $dice }، وبقي اختيار نرد
room-is-asked = رمية { $name }: { $dice }. هناك سؤال في الخانة { $cell }
room-overruled-right = تغيّر الحكم: إجابة { $name } صحيحة
room-overruled-wrong = تغيّر الحكم: إجابة { $name } خاطئة
room-wins = الفوز من نصيب { $name }!
room-came-first = انتهت اللعبة، والمركز الأول من نصيب { $name }
room-ends = انتهت اللعبة مبكرًا، والمراكز حسب مواقع القطع
room-asks-to-undo = { $rolls ->
    [0] طلب من { $name } للتراجع عن هذه الرمية
    [one] طلب من { $name } للتراجع عن آخر رمية
    [two] طلب من { $name } للتراجع عن آخر رميتين
    [few] طلب من { $name } للتراجع عن آخر { $rolls } رميات
   *[other] طلب من { $name } للتراجع عن آخر { $rolls } رمية
}
room-undoes = { $rolls ->
    [0] تم التراجع عن هذه الرمية بطلب من { $name }
    [one] تم التراجع عن آخر رمية بطلب من { $name }
    [two] تم التراجع عن آخر رميتين بطلب من { $name }
    [few] تم التراجع عن آخر { $rolls } رميات بطلب من { $name }
   *[other] تم التراجع عن آخر { $rolls } رمية بطلب من { $name }
}
room-agrees = وصلت موافقة { $name } على التراجع
room-calls-off = أُلغي التراجع بقرار من { $name }
room-undo-dropped = استمر اللعب، فأُلغي طلب { $name } للتراجع
room-stands-in = الحاسوب يلعب بدلًا من { $name }
room-is-back = أهلًا بعودة { $name }
room-rematch-ready = اللعبة التالية جاهزة
room-hint = اختر { $face }: هذا يوفر في المتوسط { $turns } من الأدوار
room-hint-close = اختر { $face }، وإن كان الفرق لا يُذكر

## Room: waiting

room-note-empty = في انتظار انضمام اللاعبين
room-note-start = ابدأ اللعبة عندما يحضر الجميع
room-note-join = انضم إلى اللعبة لتأخذ مقعدًا
room-note-full = كل المقاعد مشغولة، لكن يمكنك المشاهدة
room-note-removed = تمت إزالتك من هذه اللعبة. يمكنك المشاهدة، أو الانضمام من جديد
room-note-host-to-start = ننتظر أن يبدأ المضيف اللعبة
room-note-host-away = المضيف غائب. إن لم يعد قريبًا، يمكنك بدء اللعبة
room-note-host-idle = لم يفعل المضيف شيئًا منذ مدة طويلة، فيمكنك بدء اللعبة
room-note-host-gone = المضيف غائب، فيمكنك بدء اللعبة
room-note-watching = بدأت اللعبة، فأنت تشاهد الآن. جاء دور { $name }
room-note-your-turn = دورك
room-note-turn = دور { $name }
room-note-waiting = في انتظار { $name }
room-note-away = في انتظار عودة { $name }
room-note-stand-in = الحاسوب يلعب بدلًا من { $name }
room-note-pick = { $name }، عليك اختيار نرد
room-note-picking = دور { $name } لاختيار نرد
room-note-question = سؤال إلى { $name }
room-note-no-judge = المضيف غائب، فلا أحد يحكم على الإجابة. بإمكان { $name } الانتظار أو التخطي
room-note-vote = { $rolls ->
    [0] طلب من { $name } للتراجع عن هذه الرمية. هل توافق؟
    [one] طلب من { $name } للتراجع عن آخر رمية. هل توافق؟
    [two] طلب من { $name } للتراجع عن آخر رميتين. هل توافق؟
    [few] طلب من { $name } للتراجع عن آخر { $rolls } رميات. هل توافق؟
   *[other] طلب من { $name } للتراجع عن آخر { $rolls } رمية. هل توافق؟
}
room-note-votes = في انتظار موافقة { $names } على التراجع
room-note-host-begins-next = المركز الأول من نصيب { $name }. المضيف وحده يبدأ اللعبة التالية

## Buttons

room-do-start = ابدأ
room-do-join = انضمام
room-do-computer = إضافة حاسوب
room-do-shuffle = خلط الترتيب
room-do-remove = إزالة { $name }
room-do-roll = ارمِ النرد
room-do-pick = تحرّك بالرقم { $face }
room-do-answer = إرسال
room-do-pass = تخطي
room-do-right = صحيح
room-do-wrong = خطأ
room-do-count-right = احتسابها صحيحة
room-do-count-wrong = احتسابها خاطئة
room-do-undo = تراجع
room-do-agree = أوافق
room-do-refuse = أرفض
room-do-withdraw = إلغاء الطلب
room-do-hand-over = ليلعب الحاسوب بدلًا من { $name }
room-do-hand-over-mine = ليلعب الحاسوب بدلًا مني
room-do-take-back = إعادة المقعد إلى { $name }
room-do-take-back-mine = استعادة مقعدي
room-do-leave = إخراج { $name } من اللعبة
room-do-leave-mine = مغادرة اللعبة
room-do-end = إنهاء اللعبة
room-do-rematch = اللعب من جديد
room-do-join-rematch = الانضمام إلى اللعبة التالية

## Report as a spreadsheet

room-column-team = الفريق
room-column-question = السؤال
room-column-result = النتيجة
room-column-given = إجابة الفريق
room-column-answer = الإجابة الصحيحة
room-result-right = صحيح
room-result-wrong = خطأ
room-result-passed = تم التخطي
room-asked-aloud = سؤال شفهي في الخانة { $cell }

## Refusals

room-wrong-key = هذا المفتاح ليس لهذه اللعبة
room-host-only = هذا للمضيف وحده
room-host-unless-away = هذا للمضيف وحده، إلا إذا طال غيابه
room-rematch-host-only = المضيف وحده يبدأ لعبة أخرى بهذه الأسئلة
room-needs-seat = هذا يحتاج إلى مفتاح مقعد، لا مفتاح المضيف
room-not-your-seat = هذا المقعد لشخص آخر
room-no-such-player = لا يوجد في هذه اللعبة لاعب بهذا المعرّف
room-seat-gone = هذا المقعد تُرك من قبل؛ انضم من جديد لتأخذ غيره
room-started = بدأت اللعبة؛ يمكنك المشاهدة
room-not-started = لم يبدأ المضيف اللعبة بعد
room-finished = انتهت اللعبة
room-not-finished = أكمل هذه اللعبة أولًا
room-stale = تغيّر وضع اللعبة؛ راجعه أولًا
room-full = كل المقاعد مشغولة؛ يمكنك المشاهدة
room-no-players = لم ينضم أحد بعد
room-too-few-to-shuffle = خلط الترتيب يحتاج إلى لاعبَين على الأقل
room-too-many-joins = دخل هذه اللعبة وخرج منها { $joins ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $joins } لاعبين
        [many] { $joins } لاعبًا
       *[other] { $joins } لاعب
    }؛ ابدأ لعبة جديدة
room-too-long = بلغ عدد أحداث هذه اللعبة { $events }؛ ابدأ لعبة جديدة
room-not-your-turn = هذا دور { $name }
room-standing-in = الحاسوب يلعب في هذا المقعد؛ استعده أولًا
room-pending = رُمي النرد؛ اختر نردًا أو أجب عن السؤال أولًا
room-no-pick = لا يوجد نرد لاختياره الآن
room-no-such-die = اختر نردًا من 1 إلى { $dice }
room-no-hint = لا يتوفر تلميح للوحة بهذا الحجم
room-no-question = لا يوجد سؤال للإجابة عنه الآن
room-say-it = قل إجابتك بصوت عالٍ ليحكم عليها المضيف، أو تخطَّ السؤال
room-computer-answers = الحاسوب يجيب عن هذا السؤال بنفسه
room-no-verdict = لا توجد إجابة لتغيير حكمها؛ فهذا ممكن قبل الرمية التالية فقط
room-same-verdict = الإجابة محسوبة هكذا بالفعل
room-undo-open = هناك طلب تراجع مفتوح بالفعل
room-undo-just-refused = أُلغي طلب تراجع قبل قليل؛ اطلب بعد الرمية التالية
room-no-undo = ليست لديك رمية للتراجع عنها
room-undo-closed = هذا الطلب مغلق
room-agreed-already = لقد وافقت من قبل
room-handed-over = الحاسوب يلعب في هذا المقعد بالفعل
room-give-them-time = اترك وقتًا أطول قليلًا لرمي النرد
room-yours-already = المقعد لك بالفعل
room-no-leaving = لا أحد يغادر لعبة على جهاز واحد؛ دع الحاسوب يلعب في هذا المقعد

## For programmers

room-no-key = أرسل مفتاحك بالصيغة `Authorization: Bearer KEY`
room-no-such-path = لا يوجد شيء في هذا المسار
room-wrong-method = هذا المسار يحتاج إلى طريقة طلب أخرى
room-no-object = أرسل كائن JSON
room-bad-json = نص JSON هذا لا يصلح: { $error }
room-answer-or-verdict = أرسل إما `answer` وإما `right`
room-which-seat = لهذه المفاتيح عدة مقاعد؛ حدد أحدها باستخدام `player`
room-nonce-long = أقصى طول لقيمة nonce هو { $bytes } بايت
room-idempotency-short = يحتاج Idempotency-Key إلى أحرف عشوائية عددها { $least } على الأقل
room-key-reused = وصل هذا الـ Idempotency-Key مع طلب آخر من قبل؛ أنشئ واحدًا جديدًا

## Server

server-no-game = هذه اللعبة غير موجودة؛ تحقق من الرابط
server-busy = الخادم مشغول بلوحات أخرى؛ حاول بعد قليل
server-store-failed = لا يستطيع الخادم استخدام قاعدة بياناته الآن؛ حاول بعد قليل
server-too-many-requests = الطلبات من عنوان شبكتك كثيرة جدًا؛ انتظر قليلًا ثم حاول مرة أخرى
server-too-many-games = الألعاب الجديدة من عنوان شبكتك كثيرة جدًا؛ انتظر قليلًا ثم حاول مرة أخرى
server-too-many-boards = عمليات الرفع والمعاينة والتصميم من عنوان شبكتك كثيرة جدًا؛ انتظر قليلًا ثم حاول مرة أخرى
server-too-much-stored = بلغ عنوان شبكتك حد التخزين حاليًا؛ انتظر بضع دقائق ثم حاول مرة أخرى
server-too-many-sockets = الألعاب المفتوحة من عنوان شبكتك كثيرة جدًا؛ أغلق بعضها
server-too-many-watchers = مشاهدو هذه اللعبة كثيرون جدًا
server-too-large = الحجم أكبر من أن يُرسل؛ الحد الأقصى { $size } KiB
server-too-slow = استغرق الإرسال وقتًا طويلًا؛ حاول مرة أخرى

## Sheets

sheet-start = البداية
sheet-finish = النهاية
sheet-heat = متوسط مرات وقوف قطعة وحيدة على كل خانة في اللعبة الواحدة
sheet-poster = الصف { $row }، العمود { $column }. قصّ عند أي خط متقطع، وألصق تلك الحافة فوق الورقة التالية.

## The kit

sheet-counters = قطع اللعب
sheet-counters-how = قصّ قطعة لكل لاعب أو فريق. القطع المستديرة توضع مسطحة. ولتقف القطعة الطويلة، اطوها عند الخطوط المتقطعة وألصق طرفيها معًا ليكونا قاعدتها.
sheet-reminders = علامات التذكير: خذ واحدة عندما تقف على رمزها، وأعدها بعد استخدامها.
sheet-die = نرد ورقي
sheet-die-how = قصّ عند الخطوط المتصلة، واطوِ عند الخطوط المتقطعة، وألصق الألسنة من الداخل. يتدحرج النرد بشكل أفضل إذا ألصقت الصفحة أولًا على ورق مقوى.
sheet-spinner = قرص دوّار بدل النرد
sheet-spinner-how = { $dice ->
    [one] ثبّت مشبك ورق في المركز بسن قلم رصاص، ثم أدره بإصبعك. الرقم الذي يقف عنده هو رميتك.
    [two] ثبّت مشبك ورق في المركز بسن قلم رصاص، ثم أدره بإصبعك. أدره مرتين في كل رمية، مرة لكل نرد.
   *[other] ثبّت مشبك ورق في المركز بسن قلم رصاص، ثم أدره بإصبعك. أدره { $dice } مرات في كل رمية، مرة لكل نرد.
}
sheet-cards = بطاقات الأسئلة
sheet-cards-how = قصّ عند الخطوط المتقطعة، واخلط البطاقات وضعها مقلوبة.
sheet-choice-letters = أ ب ج د هـ و ز ح ط ي ك ل م ن س ع ف ص ق ر ش ت ث خ ذ ض
sheet-answers = ورقة الإجابات

## snl print

sheet-written = { $pages ->
    [one] تم حفظ { $file }؛ عرض الخانة على الورق { $width } مم.
    [two] تم حفظ صفحتين في { $file }؛ عرض الخانة على الورق { $width } مم.
    [few] تم حفظ { $pages } صفحات في { $file }؛ عرض الخانة على الورق { $width } مم.
   *[other] تم حفظ { $pages } صفحة في { $file }؛ عرض الخانة على الورق { $width } مم.
}
sheet-written-files = تم حفظ { $pages ->
        [one] ملف واحد
        [two] ملفين
        [few] { $pages } ملفات
        [many] { $pages } ملفًا
       *[other] { $pages } ملف
    }، من { $first } إلى { $last }؛ عرض الخانة على الورق { $width } مم.
sheet-small-cells = هذا صغير على القطع؛ اطبع ملف PDF أو SVG مكبّرًا، أو على ورق أكبر، أو على أوراق أكثر باستخدام --poster
sheet-small-labels = { $count ->
    [one] حجم خط عبارة الخانة { $cells } أقل من { $points }، وهو أصغر من أن يُقرأ؛ اختصرها، أو كبّر الطباعة باستخدام --paper أو --poster
   *[other] هناك عبارات حجم خطها أقل من { $points }، وهو أصغر من أن يُقرأ (عددها { $count }، في الخانات { $cells })؛ اختصرها، أو كبّر الطباعة باستخدام --paper أو --poster
}
sheet-no-font = لا يوجد هنا خط يرسم "{ $text }"؛ ثبّت الخط { $font }، أو غيّر هذه الكلمات (الخيار --title يضع عنوانًا آخر)
sheet-no-such-letter = لا يوجد هنا خط يرسم "{ $text }"، لأن { $code } ليس حرفًا معروفًا؛ احذفه (الخيار --title يضع عنوانًا آخر)
sheet-bad-heat = تحتاج الخريطة الحرارية إلى قيم عددها { $wanted }، قيمة لكل خانة بدءًا من 0، كلها منتهية وغير سالبة
sheet-no-grid = لا يمكن رسم اللوحة حتى يصح عدد خاناتها وأعمدتها
sheet-poster-too-large = لا يزيد عرض ملصق هذه اللوحة على { $most ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $most } أوراق
       *[other] { $most } ورقة
    }
sheet-failed = تعذّر إنشاء الصورة: { $cause }

## Odds

odds-never-ends = قد لا تنتهي هذه اللعبة أبدًا، لأن اللاعبين قد يُرجع بعضهم بعضًا بلا نهاية. أوقف أكل القطع، أو احذف خانة تبادل.
odds-too-long = هذه اللعبة أطول من أن تُقاس، وقد لا تنتهي أبدًا. جرّب ثعابين أقل أو قواعد أبسط.
odds-too-much-work = هذه اللعبة أطول أو أكبر من أن تُقاس بسرعة. جرّب خانات أقل، أو أحجار نرد أقل، أو قواعد أبسط.
odds-unknown = لا يمكن حساب الفرص من هنا.
odds-crowded = لا مكان لكل هذه الثعابين والسلالم والخانات الخاصة. قلّل منها، أو زد الخانات.
odds-no-length = لا يمكن أن تدوم اللعبة هذه المدة. اطلب مدة عادية، مثل 10 دقائق.
odds-cannot-shorten = لم نجد لوحة بهذا القصر لهؤلاء اللاعبين وهذه القواعد. جرّب { $minutes ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }، أو قلّل اللاعبين.
odds-cannot-lengthen = لم نجد لوحة بهذا الطول لهؤلاء اللاعبين وهذه القواعد. جرّب { $minutes ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }، أو زد الخانات.

## Terminal

term-sentence = { $sentence }.
term-warning = تحذير: { $text }
term-error = خطأ: { $text }
term-computer-name = { $number ->
    [1] الحاسوب
   *[other] الحاسوب { $number }
}

## Terminal: actions

term-roll = رمي
    .help = ارمِ النرد
term-throw = رميتك
    .help = اكتب الأرقام التي ظهرت لك
term-pick = اختيار النرد
    .help = اكتب رقم النرد الذي تريد التحرك به
term-answer = إجابة
    .help = اختر إجابتك أو اكتبها
term-right = صحيح
    .help = احكم بأن الإجابة الشفهية صحيحة
term-wrong = خطأ
    .help = احكم بأن الإجابة الشفهية خاطئة
term-pass = تخطي
    .help = اترك السؤال، وتُحسب الإجابة خاطئة
term-overrule = عكس الحكم
    .help = اعكس الحكم على آخر إجابة
term-undo = تراجع
    .help = تراجع عن رميتك الأخيرة وكل ما بعدها
term-redo = إعادة
    .help = أعد رمية تراجعت عنها
term-end = إنهاء
    .help = أنهِ اللعبة الآن؛ يفوز من في المقدمة
term-rematch = لعبة جديدة
    .help = العب لعبة جديدة مع الأشخاص أنفسهم
term-yes = نعم
    .help = وافق على التراجع
term-no = لا
    .help = أغلق طلب التراجع
term-start = بدء
    .help = ابدأ اللعبة
term-add-computer = إضافة حاسوب
    .help = أعطِ الحاسوب مقعدًا
term-stand-in = حاسوب
    .help = أعطِ مقعدك للحاسوب، أو استعده
term-move-on = مواصلة
    .help = دع الحاسوب يلعب بدلًا من صاحب الدور
term-forward = تقدم
    .help = اعرض الرمية التالية
term-back = رجوع
    .help = ارجع رمية واحدة
term-first = الأولى
    .help = اذهب إلى البداية
term-last = الأخيرة
    .help = اذهب إلى النهاية
term-run = تشغيل
    .help = شغّل العرض تلقائيًا، أو أوقفه مؤقتًا
term-pause = إيقاف
term-take-back = استعادة المقعد
term-join-rematch = انضمام جديد
term-hint = تلميح
term-show = إظهار
term-missed = الأخطاء
term-more = المزيد
term-history = السجل
term-board = اللوحة
term-rules = القواعد
term-question = السؤال
term-results = النتائج
term-help = مساعدة
term-quit = خروج
term-skip = تجاوز
term-back-to-game = عودة للعبة
term-choose = اختيار
term-change = تغيير
term-play = لعب
term-go-on = التالي

## Keys

term-key-space = المسافة
term-key-enter = Enter
term-key-home = Home
term-key-end = End
term-key-down = أسفل
term-key-arrows = الأسهم
term-key-any = أي مفتاح

## How a game stands

term-is-on = قطعة { $name } في { $cell }.
term-is-on-with = قطعة { $name } في { $cell }، ومعها { $held }.
term-held = { $thing }
term-owes-turn = سيضيع دور { $name } التالي.
term-next-up = جاء دور { $name }.
term-wins-after = الفوز من نصيب { $name } بعد { $rolls ->
    [one] رمية واحدة
    [two] رميتين
    [few] { $shown } رميات
   *[other] { $shown } رمية
}.
term-takes-place = المركز { $place ->
    [2] الثاني
    [3] الثالث
    [4] الرابع
    [5] الخامس
    [6] السادس
    [7] السابع
   *[8] الثامن
}: { $name }.
term-cell-says = في { $cell }: { $label }
term-undone = تم التراجع: { $roll }
term-redone = تمت الإعادة: { $roll }
term-overruled = عُكس الحكم: { $roll }
term-no-undo = لا شيء للتراجع عنه.
term-no-redo = لا شيء لإعادته.
term-no-rolls = لم يرمِ أحد بعد.
term-new-game = لعبة جديدة. حظًا سعيدًا!
term-ended = أُنهيت اللعبة، والمراكز حسب الخانات.
term-goes-on = اللعبة مستمرة.

## Picks and questions

term-no-hint = لا يوجد نرد لاختياره الآن.
term-hint-saves = اختر { $face }: هذا يوفر في المتوسط { $turns } من الأدوار.
term-hint-close = اختر { $face }، وإن كان الفرق لا يُذكر.
term-question-for = سؤال إلى { $name }
term-question-line = سؤال إلى { $name }: { $question }
term-ask-aloud = يطرح أحدكم سؤالًا بصوت عالٍ.
term-answer-is = الإجابة: { $answers }.
term-was-right = صحيح!
term-was-wrong = خطأ.
term-was-right-answer = صحيح! الإجابة: { $answers }.
term-was-wrong-answer = خطأ. الإجابة: { $answers }.
term-type-or-judge = اكتب الإجابة، أو احكم على إجابة شفهية بالسهم الأيمن أو الأيسر.
term-judge = أجب بصوت عالٍ. ثم اضغط y إن كانت الإجابة صحيحة، أو n إن كانت خاطئة.
term-say-answer = أجب بصوت عالٍ ليحكم المضيف، أو تخطَّ السؤال.
term-score = إجابات { $name } الصحيحة: { $right } من { $asked }.
term-missed-line = خطأ في: { $question } ({ $answers })
term-missed-open = خطأ في: { $question }

## Plain lines

term-enter-rolls = اضغط Enter للرمي.
term-type-faces = اكتب الأرقام التي تظهر لك.
term-commands = الأوامر: { $commands }.
term-roll-plain = دورك يا { $name }، وقطعتك في { $cell }.
term-your-roll = دورك للرمي.
term-throw-plain = قطعتك في { $cell } يا { $name }. ما رميتك؟
term-pick-plain = رمية { $name } من الخانة { $cell }: { $faces }. لاختيار نرد، اكتب { $choices }.
term-lands-on = رمية { $name }: { $faces }، وتقف القطعة في { $cell }.
term-type-answer = اكتب إجابتك، أو «تخطي».
term-type-choice = اكتب { $marks }، أو «تخطي».
term-judge-plain = أجب بصوت عالٍ. ثم اكتب «صحيح» أو «خطأ».
term-judge-or-show = للحكم على إجابة شفهية، اكتب «صحيح» أو «خطأ». ولرؤية الإجابة، اكتب «إظهار».
term-quote-answer = إذا كانت إجابتك أحد هذه الأوامر، فضعها بين "علامتي تنصيص".
term-over-plain = انتهت اللعبة. اضغط Enter للخروج، أو اكتب «تراجع».
term-over-serving = انتهت اللعبة. اضغط Enter لإيقاف الخادم، أو اكتب «لعبة جديدة».
term-type-numbers = اكتب { $count ->
        [one] رقمًا واحدًا
        [two] رقمين
        [few] { $count } أرقام
        [many] { $count } رقمًا
       *[other] { $count } رقم
    } من 1 إلى { $most }.
term-type-pick = اكتب { $choices }.
term-type-more = اكتب «المزيد» ثم أحد هذه الأرقام.
term-question-waits = أجب عن السؤال أولًا.
term-not-a-command = لا يوجد أمر باسم { $typed }. اضغط Enter للرمي.
term-not-commands = المُدخَل ليس أوامر؛ اكتب أمرًا واحدًا في كل سطر، واكتب «مساعدة» لترى الأوامر
term-not-now = هذا غير ممكن الآن.
term-not-your-turn = ليس هذا دورك.
term-nothing-to-show = لا شيء لإظهاره الآن.
term-cells = { $cells ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $cells } خانات
       *[other] { $cells } خانة
    }.

## Full screen

term-too-small = يحتاج snl إلى { $needed }، وحجم هذه النافذة { $size }. كبّرها، أو استخدم --plain.
term-your-turn = دورك يا { $name }
term-is-next = جاء دور { $name }
term-rolling = رمية { $name }
term-picking = دور { $name } لاختيار نرد
term-pick-headline = أي نرد يا { $name }؟ رقمه:
term-throw-headline = ما رميتك يا { $name }؟
term-wins = الفوز من نصيب { $name }!
term-no-such-face = أرقام النرد من 1 إلى { $most }. اكتب الرمية من جديد.
term-replay-at = إعادة العرض: الرمية { $roll } من { $rolls }
term-start-cell = بداية
term-goal = نهاية
term-scroll-board = الأسهم للتمرير
term-scroll-panel = ↑ و↓ لعرض المزيد
term-recent-rolls = آخر الرميات
term-stays-on = بقاء في { $cell }
term-back-to = عودة إلى { $cell }
term-misses-turn = خسارة دور
term-to-win = { $chance } للفوز
term-how-to-play = طريقة اللعب
term-rules-title = القواعد
term-keys-title = المفاتيح
term-jump-signs = العلامة { $up } تعني سلمًا إلى 38، والعلامة { $down } ثعبانًا إلى 6.
term-chance-bars = الشريط تحت كل اسم يبيّن فرصة الفوز.
term-skip-help = تجاوز الرسوم المتحركة
term-scroll-help = تجوّل في لوحة كبيرة
term-quit-help = غادر اللعبة
term-failed = لم ينجح ذلك
term-warning-title = تنبيه
term-more-title = خيارات أخرى
term-end-title = هل تنهي اللعبة الآن؟
term-end-asks = ستتحدد المراكز حسب ما قطعه كل لاعب.
term-leave-title = هل توقف الخادم؟
term-leave-asks = هذا البرنامج هو خادم اللعبة، لذلك ستتوقف عند الجميع. ستبقى محفوظة، ويعيدها الأمر snl resume.
term-game-over = انتهت اللعبة
term-place = { $place ->
    [1] الأول
    [2] الثاني
    [3] الثالث
    [4] الرابع
    [5] الخامس
    [6] السادس
    [7] السابع
   *[8] الثامن
}
term-on-cell = في { $cell }
term-ladders = سلالم
term-snakes = ثعابين
term-thrown = الفعلي
term-expected = المتوقع
term-face-column = { $face }

## Start screen

term-title = السلم والثعبان
term-continue = متابعة آخر لعبة
term-play-new = لعبة جديدة
    .help = اضغط Enter لتلعب، أو انزل لتغيّر ما تريد أولًا.
term-host = استضافة لعبة عبر الشبكة
    .help = ينضم الآخرون من هواتفهم أو حواسيبهم. تلعبون باللوحة والقواعد أدناه.
term-join = الانضمام إلى لعبة عبر الشبكة
    .help = تحتاج إلى الرابط من المضيف.
term-earlier = فتح لعبة سابقة
    .help = تابع لعبة حديثة، أو شاهد كيف انتهت.
term-people = الأشخاص
    .help = عدد من يتشاركون لوحة المفاتيح هذه.
term-name = الاسم
    .help = اكتب اسمًا.
term-computers = الحواسيب
    .help = لاعبون يرمون النرد تلقائيًا.
term-level = اختيار الحاسوب
    .help = الحاسوب المتقن يختار النرد الأفضل دائمًا. والسهل يختار عشوائيًا.
term-level-perfect = متقن
term-level-easy = عشوائي
term-board-row = اللوحة
    .help = اللوحة التي تلعب عليها.
term-open-file = فتح ملف لوحة
    .help = اضغط Enter لفتح الملف أو المجلد.
term-dice = النرد
    .help = عدد أحجار النرد التي ترميها.
term-new-board = لوحة جديدة
    .help = صُنعت لك الآن. مفتاح المسافة يصنع غيرها.
term-new-board-title = لوحة جديدة
term-option-about = { $option }: { $value }. { $help }.
term-your-name = اسمك
    .help = سيراه اللاعبون الآخرون.
term-server = الخادم
    .help = اتركه فارغًا لتشغيل اللعبة من هذا الحاسوب، لمن هم على الشبكة نفسها.
term-link = رابط اللعبة
    .help = اكتبه أو الصقه.
term-file-name = الملف
    .help = اكتب اسمه، أو انزل لتختاره من القائمة.
term-about-game = { $board }: { $summary }
term-about-online = عبر الشبكة: { $summary }
term-no-earlier-game = لا توجد لعبة سابقة بعد.
term-one-moment = لحظة من فضلك.

## Saved games

term-not-saved = غير محفوظة
term-not-saving = هذه اللعبة لا تُحفظ: { $cause }
term-saved = تم الحفظ. للمتابعة: { $command }
term-torn = آخر قيد في { $file } غير مكتمل، فتم تجاهله
term-no-saved-game = لا توجد لعبة محفوظة بعد؛ ابدأ واحدة بالأمر `snl play`، أو حدد ملفًا
term-earlier-unfinished = انتهت آخر لعبة. وهناك لعبة أقدم لم تنتهِ: { $command }
term-played-online = لُعبت هذه اللعبة عبر الشبكة؛ تابعها بالأمر `snl join`، أو شاهدها بالأمر `snl replay`
term-report-online = أسئلة اللعب عبر الشبكة تبقى على الخادم، ومنه يستطيع المضيف تنزيل التقرير
term-no-folder = تعذّر إنشاء { $folder }: { $cause }
term-unreadable = تعذّرت قراءة { $file }: { $cause }

## Online

term-ask-name = اسمك:
term-needs-name = المقعد يحتاج إلى اسم؛ أضف --name NAME أو --watch
term-seated = لديك مقعد باسم { $name }.
term-welcome-back = أهلًا بعودتك يا { $name }.
term-you-host = أنت المضيف، وليس لديك مقعد.
term-you-watch = أنت تشاهد.
term-begun-so-watching = بدأت اللعبة، فأنت تشاهد الآن.
term-full-so-watching = كل المقاعد مشغولة، فأنت تشاهد الآن.
term-key-unsaved = إن خرجت فسيضيع مقعدك، لأن مفتاحه غير محفوظ: { $cause }
term-invite-others = ينضم الآخرون بفتح هذا الرابط في متصفح، أو بالأمر snl join.
term-invite-here = هذا الرابط يفتح على هذا الحاسوب فقط.
term-link-others = ينضم الآخرون عبر { $link }
term-link-here = الرابط يفتح على هذا الحاسوب فقط: { $link }
term-nobody-yet = لا أحد بعد
term-online-as = على الشبكة باسم { $name }
term-hosting = استضافة
term-watching = مشاهدة
term-catching-up = جارٍ التحديث
term-reconnecting = إعادة الاتصال
term-disconnected = انقطع الاتصال
term-cannot-go-on = لا يمكن متابعة اللعبة هنا
term-connection-lost = انقطع الاتصال. نعيد الاتصال الآن.
term-connected-again = عاد الاتصال.
term-refused = لم ينجح ذلك: { $cause }.
term-away = بلا اتصال
term-left = خارج اللعبة
term-has-stand-in = بديل آلي
term-seat-kept = مقعدك محفوظ. للعودة: { $command }
term-server-stopped = توقف الخادم، واللعبة محفوظة. للمتابعة: snl resume
term-dice-pass = فُحص النرد، وهو سليم
term-dice-fail = النرد لم يجتز الفحص!
term-dice-failed = النرد لم يجتز الفحص: { $cause }
term-dice-unchecked = تعذّر فحص النرد: { $cause }.
term-other-record = سجل الخادم ليس للعبة التي لُعبت
term-not-a-link = اكتب رابط اللعبة كاملًا، مثل http://192.168.1.5:8080/g/7kq2m
term-not-a-server = اكتب عنوان خادم دون مسار، مثل https://snl.example.org
term-no-certificate = تعذّرت قراءة شهادة من { $file }؛ حدد ملف PEM
term-unreachable = تعذّر الوصول إلى { $server }: { $cause }؛ تحقق من الرابط، ومن أن الخادم يعمل
term-untrusted = تعذّر الوصول إلى { $server }: { $cause }؛ إن كانت للخادم جهة إصدار خاصة، فحدد شهادتها باستخدام --ca
term-not-snl = لم يرد { $server } كما يرد snl ({ $status })؛ تحقق من الرابط
term-older-server = على الخادم إصدار أقدم من snl؛ العب في متصفح، أو اطلب تحديثه
term-newer-server = أرسل الخادم ما لا يقرؤه هذا الإصدار من snl؛ ثبّت إصدارًا أحدث
term-unplayable = هذا الإصدار من snl لا يستطيع تشغيل لعبة الخادم
term-unruly-event = الحدث { $number } من الخادم يخالف القواعد؛ ثبّت إصدار snl نفسه الذي على الخادم
term-server-forgot = نسي الخادم جزءًا من هذه اللعبة؛ انضم إليها من جديد

## Writing a file

file-exists = الملف "{ $file }" موجود بالفعل؛ اختر اسمًا آخر، أو أضف --force لاستبداله
file-is-a-folder = المسار "{ $file }" مجلد؛ اكتب اسم ملف
file-in-use = الملف "{ $file }" مفتوح في نسخة أخرى من snl؛ أغلقها أولًا
file-no-space = تعذّرت كتابة "{ $file }": { $cause }؛ أفرغ بعض المساحة وحاول مرة أخرى
file-no-folder = تعذّرت كتابة "{ $file }": { $cause }؛ أنشئ مجلده أولًا
file-not-written = تعذّرت كتابة "{ $file }": { $cause }؛ اختر مكانًا يمكنك الكتابة فيه

## Opening a saved game

file-not-opened = تعذّر فتح "{ $file }": { $why }
file-not-a-game = ليس لعبة محفوظة، أو أن سطره الأول تالف؛ حدد ملفًا حفظه snl
file-game-newer = إصدار صيغته { $version }، وهذه النسخة من snl تقرأ حتى { $most }؛ ثبّت نسخة أحدث
file-game-damaged = السطر { $line } تالف: { $why }؛ استعد نسخة من الملف، أو احذف هذا السطر وما بعده
file-game-long-line = إنه طويل جدًا
file-game-no-record = ليس رمية ولا تراجعًا ولا إعادة
file-game-goes-to = حسب القواعد، تذهب قطعة المقعد { $seat } إلى { $cell }
file-game-waits = حسب القواعد، على المقعد { $seat } الآن اختيار نرد أو الإجابة عن سؤال
file-game-no-undo = لا توجد رمية للتراجع عنها
file-game-no-redo = لا توجد رمية لإعادتها

## A board in words

file-cells-of-a-kind =
    { $kind ->
        [ladder] { $count ->
        [one] سلم واحد
        [two] سلمان
        [few] { $count } سلالم
        [many] { $count } سلمًا
       *[other] { $count } سلم
    }: { $cells }.
        [snake] { $count ->
        [one] ثعبان واحد
        [two] ثعبانان
        [few] { $count } ثعابين
        [many] { $count } ثعبانًا
       *[other] { $count } ثعبان
    }: { $cells }.
        [shield] { $count ->
        [one] درع واحد
        [two] درعان
        [few] { $count } دروع
        [many] { $count } درعًا
       *[other] { $count } درع
    }: { $cells }.
        [boost] { $count ->
        [one] مضاعِف واحد
        [two] مضاعِفان
        [few] { $count } مضاعِفات
        [many] { $count } مضاعِفًا
       *[other] { $count } مضاعِف
    }: { $cells }.
       *[other] { $count ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $count } خانات
       *[other] { $count } خانة
    } من النوع "{ $title }": { $cells }.
    }
file-on-cell = { $cell }
file-from-to = من { $cell } إلى { $end }
file-steps-back = { $cell } ({ $steps } إلى الخلف)
file-steps-forward = { $cell } ({ $steps } إلى الأمام)
file-labels = { $count ->
        [one] عبارة واحدة
        [two] عبارتان
        [few] { $count } عبارات
       *[other] { $count } عبارة
    }: { $labels }.
file-label-on = "{ $text }" في { $cell }
file-questions = { $count ->
        [one] سؤال واحد
        [two] سؤالان
        [few] { $count } أسئلة
        [many] { $count } سؤالًا
       *[other] { $count } سؤال
    }.

## snl check and snl boards

file-untitled = لوحة بلا عنوان
file-heading = { $title }: { $cells ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $cells } خانات
       *[other] { $cells } خانة
    }.
file-heading-assumed = { $title }: { $cells ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $cells } خانات
       *[other] { $cells } خانة
    }، لأن الحجم غير مذكور.
file-size-assumed = الحجم غير مذكور، لذلك في اللوحة { $cells ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $cells } خانات
       *[other] { $cells } خانة
    }.
file-playable = اللوحة صالحة للعب: تستطيع القطعة بلوغ النهاية من كل خانة تصل إليها.
file-question-open = { $number }. { $text }
file-question-typed = { $number }. { $text } (الصحيح: { $answers })
file-question-choice = { $number }. { $text } (الصحيح: { $answers }؛ الخطأ: { $wrong })
file-answer-separator = {" / "}
file-wrote = تم حفظ "{ $file }".
file-no-format = تعذّرت معرفة صيغة "{ $file }"؛ أنهِ اسمه بـ .toml أو .json أو .csv
file-not-read = تعذّرت قراءة "{ $file }": { $cause }؛ تحقق من اسمه
file-board-not-read = تعذّرت قراءة "{ $file }": { $cause }؛ حدد ملف لوحة، أو واحدة من { $boards }
file-hidden-by-built-in = الاسم { $name } للوحة الجاهزة؛ لفتح الملف، اكتب ./{ $name }
file-designed = لم تُحدد لوحة، فصُممت واحدة بهذا الحجم، كما يفعل `snl play` مع --seed { $seed }.
file-error = خطأ
file-help = مساعدة
file-boards = الاسم
    .cells = الخانات
    .snakes = الثعابين
    .ladders = السلالم
    .power-ups = القدرات

## Problems in a file

file-problem = { $cause }؛ { $fix }
file-problem-in = { $file }: { $cause }؛ { $fix }
file-problem-in-line = { $file }، السطر { $line }: { $cause }؛ { $fix }
file-problem-pasted = السطر { $line }: { $cause }؛ { $fix }
file-more-problems = وغير ذلك
file-give-whole-number = اكتب عددًا صحيحًا
file-give-dice = اكتب 1d6 لنرد واحد بستة أوجه، أو 2d6 لنردين
file-give-weights = اكتب عددًا واحدًا لكل وجه
file-give-skill = اكتب احتمالًا مثل 0.75
file-give-rules = اكتب جدول قواعد، مثل finish = "bounce"
file-give-one-of = اكتب { $values }
file-give-older-version = هذه النسخة من snl تقرأ حتى الإصدار { $most }، فثبّت نسخة أحدث

## Any file

file-too-large = حجم الملف يتجاوز { $most } MiB
    .fix = تأكد من أنه الملف الصحيح، أو احذف ما لا يلزم
file-unpacked = حجم المصنف بعد فك ضغطه يتجاوز { $most } MiB
    .fix = انسخ الخلايا التي تحتاج إليها إلى مصنف جديد
file-too-many-sheets = أوراق المصنف كثيرة جدًا
    .fix = أبقِ منها { $most } على الأكثر
file-not-text = الملف ليس نصًا ولا مصنفًا يمكن فتحه
    .fix = احفظه بصيغة .xlsx أو .ods أو CSV، دون كلمة مرور
file-other-format = لا يقرأ snl الصيغة { $format }
    .fix = انسخ المحتوى إلى جدول بيانات أو ملف نصي
file-syntax = هذا ليس نص { $format } سليمًا: { $cause }
    .fix = أصلح صياغة الملف
file-too-deep = مستويات التداخل أكثر من { $most }
    .fix = أبقِ في هذا الملف اللوحة فقط
file-open-quote = هناك علامة تنصيص مفتوحة تمتد إلى الأسطر التالية
    .fix = أغلقها، أو احذفها
file-lost-letters = ضاعت بعض الحروف هنا عند حفظ الملف
    .fix = اكتبها من جديد، واحفظ الملف بترميز UTF-8

## A board

file-no-board = الملف فارغ، أو ليست فيه لوحة
    .fix = اكتب قفزات مثل "ladder 3 to 22"، كل قفزة في سطر
file-too-many-lines = في الملف أكثر من { $most ->
        [one] سطر واحد
        [two] سطرين
        [few] { $most } أسطر
        [many] { $most } سطرًا
       *[other] { $most } سطر
    }
    .fix = لا تحتاج أي لوحة إلى هذا العدد، فتأكد من أنه الملف الصحيح
file-not-understood = النص "{ $text }" غير مفهوم
    .fix = اكتبه مثل "3 to 22" أو "7, miss a turn" أو "9, go back 3"، أو ابدأ السطر بالرمز # إن لم يكن جزءًا من اللوحة
file-became-date = النص "{ $text }" تاريخ، وربما كان قفزة مثل 3-22 حوّلها جدول البيانات
    .fix = ضع الطرفين في عمودين، أو اكتب "3 to 22"
file-maybe-comment = النص "{ $text }" قد يكون قفزة أو تعليقًا
    .fix = احذف العلامة الأولى، وإن كان تعليقًا فابدأه بالرمز # ثم مسافة
file-unknown-kind = ليس في snl نوع خانة اسمه "{ $kind }"
    .fix = استخدم نوعًا موجودًا، أو احذف هذه الخانات، أو ضعها تحت "Labels" إن كانت مجرد كلمات
file-wrong-shape = الأرقام المذكورة للنوع "{ $kind }" في الخانة { $cell } لا تناسبه
    .fix = اذكر للثعبان أو السلم طرفيه، وللسهم (move) خانته وخطواته، ولغير ذلك خانته فقط
file-snake-or-ladder = قد يكون هذا ثعبانًا أو سلمًا
    .fix = أضف عمودًا اسمه type، واكتب في كل صف snake أو ladder
file-move-or-jump = قد يكون هذا قفزة من { $cell } إلى { $number }، أو تقدمًا من { $cell } بمقدار { $number }
    .fix = سمِّ القائمة "jumps"، أو أضف "version = 2" إن كانت هذه خطوات
file-label-or-action = النص "{ $text }" قد يكون عبارة، أو ما تفعله الخانة
    .fix = سمِّ هذا العمود "action"، وإن كانت فيه عبارات فأضف عمودًا فارغًا اسمه "type"
file-jump-or-size = النص "{ $text }" قد يكون قفزة، أو الحجم، أو أعداد ما يليه
    .fix = اكتب "ladder" أو "snake" قبل القفزة، أو اذكر الحجم هكذا: "cells: { $cells }"
file-lone-number = العدد { $number } مكتوب وحده، لكن عدد القفزات تحته { $listed }
    .fix = صحح العدد، وإن كان نصف قفزة فأضف طرفها الآخر
file-lone-size = اعتُبر العدد المنفرد { $cells } حجم اللوحة
    .fix = اكتب قبله "cells:" لإخفاء هذا التحذير
file-count-disagrees = العدد في "{ $text }" هو { $count }، لكنه في اللوحة { $listed }
    .fix = اذكر خانات كل واحد، أو صحح العدد
file-bare-cell = الخانة { $cell } مذكورة وليس فيها شيء
    .fix = اذكر ما فيها أو إلى أين تؤدي، أو احذفها
file-unknown-key = المفتاح "{ $key }" غير مفهوم، وقد يغيّر اللعبة
    .fix = استخدم ما يقابله في snl، مثل cells أو dice أو snakes أو ladders، أو احذفه
file-ignored-key = تم تجاهل المفتاح "{ $key }"
    .fix = احذفه لإخفاء هذا التحذير
file-misspelt = المفتاح "{ $key }" غير مفهوم
    .fix = هل تقصد { $known }؟
file-not-a-rule = المفتاح "{ $key }" ليس قاعدة
    .fix = القواعد هي { $rules }
file-above-rules = المفتاح "{ $key }" ليس قاعدة
    .fix = انقله إلى ما قبل القواعد
file-question-key = المفتاح "{ $key }" غير مفهوم في السؤال
    .fix = اكتب نص السؤال في text، وقائمة الإجابات الصحيحة في answers، والخاطئة في wrong
file-unknown-header = الأعمدة "{ $text }" غير مفهومة
    .fix = سمِّها from وto، وإن كان هذا عنوانًا فابدأه بالرمز #
file-unknown-column = الأرقام تحت "{ $column }" غير مفهومة
    .fix = سمِّ طرفي القفزة from وto، واكتب الحجم في سطر وحده، واحذف الباقي
file-ignored-column = تم تجاهل ما تحت "{ $column }"
    .fix = احذفه لإخفاء هذا التحذير
file-ignored-line = تم تجاهل السطر "{ $text }"
    .fix = ابدأه بالرمز # لإخفاء هذا التحذير
file-no-such-board = لا توجد لوحة جاهزة باسم "{ $name }"
    .fix = اذكر لوحة مثل classic، أو استخدم المفتاح "name" للعنوان
file-nothing-to-remove = ليس في أي لوحة مضمّنة شيء في "{ $cell }" لحذفه
    .fix = اذكر الخانة التي يبدأ منها، بعد سطر مثل board = "classic"
file-not-one-value = لا يمكن أن تكون قيمة { $key } قائمة أو جدولًا
    .fix = اكتب قيمة واحدة
file-bad-value = القيمة "{ $text }" لا تصلح لـ { $key }
    .fix = { $fix }
file-given-twice = المفتاح { $key } مذكور مرتين، وقيمته مختلفة في السطر { $line }
    .fix = احذف أحدهما
file-rows-alone = عدد الصفوف ({ $rows }) لا يحدد وحده حجم اللوحة
    .fix = اذكر cells، أو اذكر rows وcolumns معًا
file-rows-disagree = الحجم { $cells } لا يساوي عدد الصفوف ({ $rows }) مضروبًا في عدد الأعمدة ({ $columns })
    .fix = اذكر cells، أو اذكر rows وcolumns معًا
file-size-is-side = لا توجد الخانة { $highest } في لوحة عدد خاناتها { $side }، فقد يكون { $side } طول ضلعها
    .fix = إن كان كذلك، فاجعل الحجم { $cells }
file-maybe-size = النص "{ $text }" قد يعني أن عدد خانات اللوحة { $cells }
    .fix = اذكر الحجم، مثل "cells: { $cells }" أو "cells: 100"

## Labels

file-no-labels = ليست في الملف عبارات
    .fix = اكتب عبارة في كل سطر، بدءًا من الخانة 1
file-bad-label = النص "{ $text }" ليس عبارة واحدة لخانة واحدة
    .fix = اكتب عبارة في كل سطر، أو اكتب رقم الخانة ثم عبارتها
file-two-labels = للخانة { $cell } عبارتان
    .fix = احذف إحداهما
file-too-many-labels = العبارات أكثر من خانات أكبر لوحة
    .fix = أبقِ منها { $most } على الأكثر

## Questions that stop a file

file-no-questions = ليس في الملف سؤال يصلح للعب
    .fix = اكتب سؤالًا في كل سطر، واضغط Tab قبل كل إجابة
file-too-many-questions = أسئلة الملف كثيرة جدًا
    .fix = أبقِ منها { $most } على الأكثر
file-questions-in-board = هذا النوع من الملفات يحمل لوحة كاملة
    .fix = استخدمه كلوحة، أو ضع الأسئلة في جدول بيانات أو ملف نصي
file-needs-header = محتوى كل عمود غير واضح
    .fix = أضف صفًا أول يسمّي كل عمود Question أو Answer أو Wrong
file-question-column = محتوى العمود "{ $column }" غير واضح
    .fix = سمِّ عمودًا واحدًا Question والباقي Answer أو Wrong، أو احذفه
file-no-key-column = لا شيء يبيّن الخيار الصحيح
    .fix = أضف عمودًا اسمه Correct answer، أو سمِّ الأعمدة Answer وWrong
file-extra-field = أعمدة السؤال "{ $question }" أكثر من أعمدة صف العناوين
    .fix = ضع النص الذي فيه فاصلة بين علامتي تنصيص مزدوجتين، أو سمِّ الأعمدة الأخرى
file-no-such-choice = القيمة "{ $key }" لا تدل على أي من خيارات السؤال "{ $question }"
    .fix = اكتب حرف أحدها أو رقمه أو نصه
file-two-keys = في السؤال "{ $question }"، قد تعني القيمة "{ $key }" الإجابة "{ $one }" أو الإجابة "{ $other }"
    .fix = حدد الخيار الصحيح بحرفه، مثل B
file-braces = إجابات السؤال "{ $question }" ليست داخل زوج واحد من الأقواس المعقوفة
    .fix = أغلق الأقواس، واترك سطرًا فارغًا بين الأسئلة لا داخل السؤال

## Questions left out

file-no-text = استُبعد سؤال بلا نص
    .fix = اكتب السؤال، أو احذف إجاباته
file-long-question = استُبعد السؤال "{ $question }" لأنه طويل جدًا
    .fix = لا تتجاوز { $text ->
        [one] حرفًا واحدًا
        [two] حرفين
        [few] { $text } أحرف
        [many] { $text } حرفًا
       *[other] { $text } حرف
    } للسؤال، و{ $answer } لكل إجابة، واجعل عدد الإجابات { $answers } على الأكثر
file-no-right-answer = استُبعد السؤال "{ $question }" لأن إجابته الصحيحة غير محددة
    .fix = حدد واحدة
file-right-and-wrong = استُبعد السؤال "{ $question }" لأن الإجابة "{ $answer }" صحيحة وخاطئة معًا
    .fix = احذف إحداهما
file-spoilt-cell = استُبعد السؤال "{ $question }" لأن جدول البيانات حوّل خلية إلى "{ $text }" على ما يبدو
    .fix = اجعل تنسيق الخلية نصًا، واكتبها من جديد بكلمات أخرى إن لزم
file-matching = استُبعد السؤال "{ $question }" لأن أسئلة التوصيل لا تصلح للعب
    .fix = اجعل لكل زوج سؤالًا خاصًا به
file-range = استُبعد السؤال "{ $question }" لأن إجابته مدى من الأعداد
    .fix = اكتب عددًا واحدًا، أو قائمة خيارات
file-several-at-once = استُبعد السؤال "{ $question }" لأنه يتطلب اختيار عدة إجابات معًا
    .fix = اجعل إجابة واحدة تكفي
file-wildcard = استُبعد السؤال "{ $question }" لأن الرمز * في إجابته يعني أي نص
    .fix = اكتب كل إجابة صحيحة
file-picture = استُبعد السؤال "{ $question }" لأنه يحتاج إلى صورة أو صوت
    .fix = اطرحه بالكلمات فقط
file-description = استُبعد النص "{ $question }" لأنه وصف وليس سؤالًا
    .fix = أنهِه بزوج من الأقواس المعقوفة ليصبح سؤالًا
file-unplayable = استُبعد السؤال "{ $question }" لأن نوعه "{ $kind }" لا يصلح للعب
    .fix = اجعل له إجابة واحدة، أو قائمة خيارات
file-title-left-out = استُبعد النص "{ $text }" لأنه يبدو عنوانًا
    .fix = إن كان سؤالًا فأنهِه بعلامة استفهام
file-column-left-out = استُبعد العمود "{ $column }"
    .fix = سمِّه Answer أو Wrong إن كانت فيه إجابات
file-sheet-left-out = استُبعدت هذه الورقة لأنها بلا صف عناوين مثل غيرها
    .fix = إن كانت فيها أسئلة، فأضف صفًا أول فيه Question وAnswer
