### Model-translated from en.ftl.

## The language itself

language-name = Bahasa Indonesia
language-direction = ltr
language-decimal-mark = { "," }
language-unknown = snl tidak mengenal bahasa { $code }; pilih { $codes }
verbatim = { $text }
list-separator = { ", " }
list-and = { $others } dan { $last }
list-or = { $others } atau { $last }

## Players

player-number = Pemain { $number }
colour-red = merah
colour-blue = biru
colour-green = hijau
colour-yellow = kuning
colour-purple = ungu
colour-orange = oranye
colour-cyan = toska
colour-pink = merah muda

## The built-in boards

board-classic = Ular Tangga
    .about = Papan versi Milton Bradley
board-quick = Pemanjat Cilik
    .about = Lima menit, untuk anak kecil
board-powers = Perisai dan Turbo
    .about = Dengan perisai dan turbo
board-long = Pendakian Panjang
    .about = Dua puluh menit untuk berdua
board-demo = Demo
    .about = Papan sederhana untuk contoh
board-times-tables = Tabel Perkalian
    .about = Pelajaran: soal dari 2 × 2 sampai 10 × 10 di tiap lemparan
board-first-words = Kata Pertamaku
    .about = Pelajaran: gambar dan katanya di tiap kotak
board-conversation = Ayo Bercerita
    .about = Pelajaran: bahan obrolan di tiap kotak
lesson-words =
    🐈 kucing
    🐕 anjing
    ☀️ matahari
    🍎 apel
    🐟 ikan
    🏠 rumah
    ⚽ bola
    🐦 burung
    🌳 pohon
    🥛 susu
    🚌 bus
    🌙 bulan
    🥚 telur
    🐄 sapi
    📕 buku
    👟 sepatu
    🌸 bunga
    🐸 katak
    🍌 pisang
    🚗 mobil
    ✋ tangan
    🦆 bebek
    🍞 roti
    ⛵ perahu
    🐘 gajah
    🛏️ kasur
    🔑 kunci
    🐎 kuda
    🎂 kue
    ⭐ bintang
lesson-talk =
    Kamu makan apa hari ini?
    Ceritakan tentang rumahmu.
    Apa yang membuatmu tertawa?
    Sebutkan tiga benda di dekatmu.
    Siapa sahabatmu?
    Bagaimana cuaca hari ini?
    Kamu ingin jadi hewan apa?
    Naik apa kamu ke sekolah?
    Kamu pandai dalam hal apa?
    Ceritakan film kesukaanmu.
    Apa kegiatanmu kemarin?
    Kamu ingin pergi ke mana?
    Ceritakan tentang keluargamu.
    Kamu takut pada apa?
    Musim apa yang kamu sukai?
    Kamu bisa masak apa?
    Apa permainan kesukaanmu?
    Apa rencanamu besok?
    Sebutkan ciri-ciri pemain lain.
    Kamu suka musik apa?
    Apa yang membuat harimu indah?
    Ceritakan liburanmu.
    Kamu ingin belajar apa?
    Siapa yang sering membantumu?
    Apa hadiah terbaikmu?
    Ceritakan tentang kotamu.
    Apa cita-citamu?
    Bertanyalah pada pemain lain.
    Apa yang kamu banggakan?
    Ucapkan satu harapan!

## Kinds of cell

cell-snake = ular
    .rule = Ular membawamu turun ke ekornya.
cell-ladder = tangga
    .rule = Tangga membawamu naik ke puncaknya.
cell-shield = perisai
    .rule = Perisai melindungimu dari ular berikutnya.
cell-boost = turbo
    .rule = Turbo menggandakan lemparan berikutnya.
cell-move = panah
    .rule = Panah membawamu maju atau mundur sebanyak angkanya.
cell-miss-a-turn = hilang giliran
    .rule = Di kotak jam pasir, kamu kehilangan giliran berikutnya.
cell-roll-again = lempar lagi
    .rule = Di kotak dadu, lempar lagi.
cell-swap = tukar
    .rule = Di kotak dua panah, bertukarlah tempat dengan pemain terdepan.
cell-question = soal
    .rule = Di kotak tanda tanya, jawab satu soal. Jika salah, kembali ke tempatmu semula.

## What a token can hold

power-up-shield = perisai
power-up-boost = turbo
power-up-key = kunci
power-up-star = bintang

## House rules

option-start = Awal
    .help = Tempat pion mulai: di luar papan (0) atau di kotak 1
option-start-0 = Di luar papan
    .rule = Mulai dari luar papan dan lempar { $dice }.
option-start-1 = Di kotak 1
    .rule = Mulai dari kotak 1 dan lempar { $dice }.
option-enter = Syarat mulai jalan
    .help = Angka dadu yang membolehkan pion mulai jalan
option-enter-none = Angka berapa saja
option-enter-some = Dapat { $faces }
    .rule = Kamu harus dapat angka { $faces } untuk mulai jalan.
option-finish = Finis
    .help = Akibat lemparan yang melewati kotak terakhir
option-finish-exact = Harus pas
    .rule = Berhenti tepat di kotak { $last } untuk menang; jika angkanya lebih, tetap di tempat.
option-finish-bounce = Memantul
    .rule = Berhenti tepat di kotak { $last } untuk menang; jika angkanya lebih, mundur sebanyak sisanya.
option-finish-overshoot = Boleh lebih
    .rule = Capai atau lewati kotak { $last } untuk menang.
option-jumps = Lompatan
    .help = Apakah lompatan yang berakhir di lompatan lain berlanjut
option-jumps-chain = Bersambung
    .rule = Jika ular atau tangga berakhir di ular atau tangga lain, ikuti juga.
option-jumps-once = Satu per lemparan
    .rule = Ikuti satu ular atau tangga saja tiap lemparan.
option-extra-roll = Lempar lagi
    .help = Kapan pemain boleh melempar lagi
option-extra-roll-none = Tidak pernah
option-extra-roll-six = Jika dapat enam
    .rule = Lempar lagi jika dapat enam.
option-extra-roll-doubles = Jika dapat kembar
    .rule = Lempar lagi jika dapat angka kembar.
option-third-extra = Tambahan ketiga
    .help = Akibat dapat enam atau kembar tiga kali dalam satu giliran
option-third-extra-allow = Dihitung biasa
option-third-extra-skip = Tidak dihitung
    .rule = { $earner ->
        [doubles] Angka kembar ketiga dalam satu giliran tidak dihitung, dan giliran selesai.
       *[six] Angka enam ketiga dalam satu giliran tidak dihitung, dan giliran selesai.
    }
option-third-extra-cancel = Giliran batal
    .rule = { $earner ->
        [doubles] Angka kembar ketiga dalam satu giliran membatalkan seluruh giliran.
       *[six] Angka enam ketiga dalam satu giliran membatalkan seluruh giliran.
    }
option-third-extra-restart = Kembali ke awal
    .rule = { $earner ->
        [doubles] Angka kembar ketiga dalam satu giliran membuatmu kembali ke awal.
       *[six] Angka enam ketiga dalam satu giliran membuatmu kembali ke awal.
    }
option-capture = Tabrak
    .help = Pion yang ditabrak kembali ke awal
option-capture-off = Tidak
option-capture-on = Ya
    .rule = Jika kamu berhenti di kotak pemain lain, ia kembali ke awal.
option-until = Main sampai
    .help = Apakah permainan berhenti saat ada yang finis, atau berlanjut untuk semua peringkat
option-until-first = Ada yang menang
option-until-all = Semua dapat peringkat
    .rule = Terus bermain sampai semua dapat peringkat.
option-pick-die = Pilih dadu
    .help = Pemain melihat semua dadu, lalu memilih satu untuk melangkah
option-pick-die-off = Tidak
option-pick-die-on = Ya
    .rule = Pilih salah satu dadu, lalu melangkah sesuai dadu itu saja.
option-ask = Soal
    .help = Di mana pion yang berhenti mendapat soal
option-ask-auto = Sesuai papan
option-ask-marked = Di kotak soal
option-ask-jumps = Di ular dan tangga juga
    .rule = Di tangga atau ular, jawab satu soal: jika benar, kamu naik tangga atau lolos dari ular.
option-ask-always = Di tiap kotak
    .rule = Jawab satu soal di mana pun kamu berhenti. Jika benar, kamu naik tangga atau lolos dari ular. Di kotak lain, jika salah, kamu kembali ke tempat semula.
option-value-unknown = { $key } tidak boleh { $value }; pilih { $values }
option-faces-unknown = { $key } tidak boleh { $value }; isi angka dadu seperti 1,6, atau none

## The rules' other sentences

rules-dice = { $count ->
        [1] satu
        [2] dua
        [3] tiga
       *[4] empat
    } dadu{ $faces ->
        [6] { "" }
       *[other] { " " }bersisi { $faces }
    }{ $weighted ->
        [true] { " yang diberi pemberat" }
       *[false] { "" }
    }
rules-jumps = Naik lewat tangga dan turun lewat ular.
rules-first-die = Mulai kotak { $cell }, hanya dadu pertama yang dihitung.

## A roll, told

roll-told = { $name } dapat { $dice }. { $story }
roll-thrown = { $name } dapat { $dice }.
roll-then = { " " }
roll-walk = Pionnya jalan dari { $from } ke { $to }.
roll-void-restart = { $earner ->
    [doubles] Kembar tiga kali berturut-turut, jadi kembali ke awal.
   *[six] Enam tiga kali berturut-turut, jadi kembali ke awal.
}
roll-void-stay = { $earner ->
    [doubles] Kembar tiga kali berturut-turut, jadi tetap di { $to }.
   *[six] Enam tiga kali berturut-turut, jadi tetap di { $to }.
}
roll-void-back = { $earner ->
    [doubles] Kembar tiga kali berturut-turut, jadi kembali ke { $to }.
   *[six] Enam tiga kali berturut-turut, jadi kembali ke { $to }.
}
roll-held = Perlu angka { $faces } untuk mulai jalan.
roll-too-high = Kelebihan: harus pas { $needed }, jadi tetap di { $cell }.
roll-first-die = Hanya dadu pertama yang dihitung.
roll-pick = Ia memilih angka { $steps }.
roll-boost = Berkat turbo, jadi { $steps } langkah.
roll-bounce = Lalu memantul ke { $to }.
roll-right = Jawabannya benar.
roll-right-snake = Jawabannya benar, jadi lolos dari ular.
roll-wrong = Jawabannya salah.
roll-wrong-ladder = Jawabannya salah, jadi batal naik tangga.
roll-back = Pionnya kembali ke { $to }.
roll-ladder = Lalu naik tangga ke { $to }.
roll-snake = Kena ular, turun ke { $to }.
roll-move-on = Lalu maju ke { $to }.
roll-move-back = Lalu mundur ke { $to }.
roll-jump = Lalu lewat { $kind } ke { $to }.
roll-shield = Perisai melindunginya dari ular.
roll-spend = { $name } memakai { $power } pada { $kind }.
roll-pick-up = Ia mendapat { $power }.
roll-capture = { $other } harus kembali ke awal.
roll-swap = Lalu bertukar tempat dengan { $other } dan pindah ke { $to }.
roll-nobody-ahead = Tidak ada pemain di depan untuk bertukar tempat.
roll-miss-turn = Ia akan kehilangan satu giliran.
roll-passed-over = { $other } kehilangan giliran.
roll-win = { $name } menang!
roll-finish = { $name } finis di peringkat { $place }.
roll-extra = Boleh lempar lagi.

## Why a move was not played

play-game-over = permainan sudah selesai
play-out-of-faces = angka dadu yang diatur sudah habis
play-bad-throw = itu bukan lemparan { $dice }; beri { $count } angka dari 1 sampai { $faces }
play-too-long = berhenti setelah { $rolls } lemparan sebelum permainan selesai: permainannya sangat lama atau, dengan aturan tabrak, mungkin tak berakhir; kurangi ular, atau matikan aturan tabrak
play-not-your-turn = sekarang giliran pemain lain
play-waits-for-pick = pilih dulu salah satu dadunya
play-waits-for-answer = jawab dulu soalnya
play-waits-for-roll = tidak ada yang perlu dipilih atau dijawab; lempar dadu
play-nothing-to-overrule = tidak ada soal pada lemparan terakhir
dice-unknown = { $text } bukan nama dadu; tulis 2d6 untuk dua dadu bersisi enam

## What is wrong with a set-up

fault = { $cause }; { $fix }
fault-title = nama papan terlalu panjang atau berisi karakter kontrol
    .fix = pakai satu baris, paling banyak { $most } karakter
fault-cells = papan tidak bisa berisi { $cells } kotak
    .fix = atur cells antara 2 dan { $most }
fault-columns = papan { $cells } kotak tidak bisa punya { $columns } kolom
    .fix = atur columns antara 1 dan { $cells }
fault-own-cell = { $kind } dari { $from } ke { $to } berakhir di kotaknya sendiri
    .fix = pindahkan satu ujungnya, atau hapus
fault-snake-up = ular dari { $from } ke { $to } mengarah naik
    .fix = tukar ujungnya, atau jadikan tangga
fault-ladder-down = tangga dari { $from } ke { $to } mengarah turun
    .fix = tukar ujungnya, atau jadikan ular
fault-ends-below = { $kind } dari { $from } ke { $to } berakhir di luar papan { $cells } kotak
    .fix = taruh ujungnya antara { $lowest } dan { $cells }
fault-ends-beyond = { $kind } dari { $from } ke { $to } berakhir di luar papan { $cells } kotak
    .fix = taruh ujungnya antara { $lowest } dan { $cells }, atau tambah kotak
fault-lies-below = { $kind } di { $cell } ada di luar papan
    .fix = taruh antara 1 dan { $highest }
fault-lies-beyond = { $kind } di { $cell } ada di luar papan
    .fix = taruh antara 1 dan { $highest }, atau tambah kotak
fault-lies-on-last = { $kind } di { $cell } ada di kotak terakhir
    .fix = taruh antara 1 dan { $highest }, atau tambah kotak
fault-two-alike = kotak { $cell } berisi dua { $kind }
    .fix = satu kotak hanya memuat satu benda, jadi pindahkan atau hapus salah satu
fault-two-things = kotak { $cell } berisi { $other } sekaligus { $kind }
    .fix = satu kotak hanya memuat satu benda, jadi pindahkan atau hapus salah satu
fault-loop = lompatan berputar tanpa akhir: { $cells }
    .fix = pindahkan satu ujung, atau atur jumps ke once
    .plain = Ular dan tangga ini berputar tanpa akhir: { $cells }. Pindahkan salah satu ujungnya.
fault-loop-then = { " ke " }
fault-loop-through = lompatan lewat kotak { $cell } berputar tanpa akhir
    .fix = pindahkan salah satunya, atau atur jumps ke once
    .plain = Ular dan tangga yang lewat kotak { $cell } berputar tanpa akhir. Pindahkan salah satu ujungnya.
fault-doubles = extra-roll doubles tidak mungkin dengan satu dadu
    .fix = atur dice ke 2d6, atau pilih extra-roll lain
    .plain = Satu dadu tidak bisa menghasilkan angka kembar. Di “Aturan khusus”, pilih dua dadu, atau ubah “Lempar lagi”.
fault-pick-die = pick-die perlu lebih dari satu dadu
    .fix = atur dice ke 2d6, atau matikan pick-die
    .plain = Dengan satu dadu, tidak ada yang bisa dipilih. Di “Aturan khusus”, pilih dua dadu, atau matikan “Pilih dadu”.
fault-six = extra-roll six tidak mungkin dengan { $dice }
    .fix = pakai dadu bersisi enam atau lebih
    .plain = Dadu ini tidak punya angka enam. Di “Aturan khusus”, pilih dadu lain, atau ubah “Lempar lagi”.
fault-third-extra = third-extra { $value } perlu extra-roll
    .fix = atur extra-roll ke six atau doubles
    .plain = Tidak akan ada yang mendapat lemparan tambahan ketiga. Di “Aturan khusus”, ubah “Lempar lagi” atau “Tambahan ketiga”.
fault-start = pion tidak bisa mulai di { $cell }
    .fix = atur start ke 0 atau 1
fault-dice = dadu tidak boleh { $dice }
    .fix = pakai 1 sampai { $count } dadu bersisi 2 sampai { $faces } dengan paling banyak { $throws } lemparan berbeda, seperti 4d6, 2d20, atau 1d100
fault-enter = enter perlu angka { $face }, yang tidak ada pada { $dice }
    .fix = tulis angka dari 1 sampai { $faces }
    .plain = Dadu ini tidak punya angka { $face }. Di “Aturan khusus”, pilih dadu lain, atau ubah “Syarat mulai jalan”.
fault-weight-count = { $count } bobot tidak cocok dengan { $dice }
    .fix = beri { $faces } bobot, satu per sisi, atau pakai dadu lain
fault-weight = weights tidak boleh berisi { $weight }
    .fix = pakai bilangan terhingga mulai dari 0
fault-weights-zero = semua bobotnya nol
    .fix = beri salah satu sisi bobot di atas 0
fault-skill = skill tidak boleh { $skill }
    .fix = isi peluang jawaban benar, di atas 0 sampai 1, seperti 0.75
fault-language = { $code } bukan kode bahasa
    .fix = pakai kode seperti id, en, atau es
fault-label-off = label di { $cell } ada di luar papan
    .fix = taruh antara 1 dan { $cells }, atau tambah kotak
fault-label-long = label di { $cell } lebih dari { $most } karakter
    .fix = pendekkan
fault-questions-many = ada { $count } soal
    .fix = sisakan paling banyak { $most }
fault-question-empty = soal { $number } kosong, atau ada jawabannya yang kosong
    .fix = isi, atau hapus
fault-question-long = soal { $number } terlalu panjang
    .fix = batasi soal sampai { $text } karakter dan tiap jawaban sampai { $answer }, dengan paling banyak { $answers } jawaban
fault-question-no-right = soal { $number } punya jawaban salah, tetapi tidak ada yang benar
    .fix = tambahkan jawaban yang benar
fault-question-both = di soal { $number }, “{ $answer }” menjadi jawaban benar sekaligus salah
    .fix = hapus salah satunya
fault-too-large = susunan ini terlalu besar untuk diperiksa: modelnya melebihi { $states } keadaan atau { $transitions } transisi
    .fix = kurangi kotak, dadu, atau bonus, atau pakai third-extra lain
fault-dead-end = pion bisa sampai di kotak { $cells } dan tak pernah bisa finis dari sana
    .fix = buka jalan: pindahkan ular, tambah tangga, atau ubah dadu atau aturan finis
fault-dead-end-when-right = pion yang selalu menjawab benar tak pernah bisa finis dari kotak { $cells }
    .fix = atur skill di bawah 1, atau buka jalan yang tidak perlu jawaban salah
fault-run = { $first } sampai { $last }
fault-more = dan lainnya
fault-position = pion tidak bisa mulai di { $cell }
    .fix = pilih kotak dari { $lowest } sampai { $highest }
fault-position-seats = ada { $cells } kotak untuk { $players } pemain
    .fix = beri satu kotak untuk tiap pemain
fault-snapshot = langkah yang tersimpan tidak cocok dengan permainan yang tersimpan
    .fix = pulihkan dari salinan yang belum diubah
fault-no-players = tidak ada yang bermain
    .fix = ajak 1 sampai { $most } pemain
fault-many-players = pemainnya terlalu banyak
    .fix = ajak 1 sampai { $most } pemain
fault-name-long = nama pemain { $number } lebih dari { $most } karakter
    .fix = pendekkan
fault-name-control = nama { $name } berisi karakter kontrol
    .fix = hapus karakter itu
fault-name-empty = nama pemain { $number } kosong
    .fix = beri nama tiap pemain
fault-name-taken = ada dua pemain bernama { $name }
    .fix = beri nama yang berbeda
fault-colour-taken = dua pemain memilih { $colour }
    .fix = beri warna yang berbeda

## The page: its frame

page-title = Ular Tangga
page-language = Bahasa
page-sound = Suara
page-zoom = Perbesar papan
page-dismiss = Tutup
page-no-answer = Server tidak menjawab. Periksa koneksimu, lalu coba lagi.
page-reconnecting = Menyambung lagi… Permainanmu aman.
page-not-loaded = Sebagian halaman gagal dimuat. Muat ulang untuk mencoba lagi; permainanmu aman.
page-storage-blocked = Browser ini tidak mengizinkan halaman menyimpan apa pun. Kamu bisa bermain, tetapi permainan dan papanmu akan hilang saat halaman ditutup atau dimuat ulang.
page-storage-full = Browser ini kehabisan ruang untuk permainan. Kosongkan sedikit ruang di perangkat ini, lalu coba lagi.
page-no-game = Tidak ada permainan di sini
page-no-game-why = Pastikan tautannya tersalin lengkap.
page-new-game = Permainan baru

## The page: tokens

page-token-red = Hati merah
    .colour = Merah
    .animal = Kepik
page-token-blue = Bintang biru
    .colour = Biru
    .animal = Ikan Paus
page-token-green = Segitiga hijau
    .colour = Hijau
    .animal = Katak
page-token-yellow = Persegi kuning
    .colour = Kuning
    .animal = Anak Ayam
page-token-purple = Bulan ungu
    .colour = Ungu
    .animal = Unikorn
page-token-orange = Wajik oranye
    .colour = Oranye
    .animal = Rubah
page-token-cyan = Tetes toska
    .colour = Toska
    .animal = Lumba-lumba
page-token-pink = Tanda tambah merah muda
    .colour = Merah Muda
    .animal = Flamingo
page-computer-name = Robot { $token }

## The page: home

page-welcome = Ayo main!
page-play = Main
page-invite = Ajak teman
page-continue = Lanjutkan
page-continue-with = { $names } · { $board }
page-forget = Hapus permainan ini dari daftar
page-more-games = { $count } permainan lagi
page-players = Pemain
page-add-player = Tambah pemain
page-add-computer = Tambah komputer
page-name-of = Nama pemain { $number }
page-change-token = Ganti pion { $name }
page-remove-name = Keluarkan { $name }
page-easy = Komputer mudah
page-easy-about = Komputer memilih dadu secara acak.
page-little = Untuk anak lima tahun
page-little-about = Papan pendek, pion hewan, dan tiap langkah dihitung dengan suara.
page-board = Papan
page-board-summary = Papan { $cells } kotak, dengan { $snakes } ular dan { $ladders } tangga
page-ordered = Sesuai pesanan
page-ordered-about = Papan baru yang pas dengan waktumu
page-minutes = Menit
page-minutes-wanted = Ketik lama permainan dalam menit, dari 1 sampai { $most }.
page-another = Buat lagi
page-previous = Sebelumnya
page-ordering = Membuat papanmu…
page-order-wanted = Belum ada papan yang dibuat
page-own = Papan sendiri
page-own-about = Dari file, atau buatanmu
page-open-files = Buka file papan
page-reading = Membaca papanmu…
page-file-wanted = Buka file papan dulu
page-your-board = Papanmu
page-cells = Kotak
page-no-size = File tidak menyebut jumlah kotak papan. Ubah angkanya jika salah.
page-make = Buat papan
page-edit = Ubah papan ini
page-house-rules = Aturan khusus
page-rules-changed = { $count } diubah
page-usual-rules = Pakai aturan biasa
page-dice-label = Dadu
page-dice = { $count } dadu
page-dice-sided = { $count } dadu, { $faces } sisi
page-length = Sekitar { $minutes } menit
page-spread = Biasanya { $shortest } sampai { $longest }

## The page: the lobby

page-who-plays = Siapa yang main?
page-your-name = Namamu
page-other-name = Orang lain di perangkat ini
page-token = Pion
page-join = Gabung
page-add = Tambah
page-remove = Keluarkan
page-starts-with = { $name } juga akan main. Jika { $name } tidak ikut, hapus nama di atas.
page-not-back = Belum kembali: { $names }.
page-removed = Kamu dikeluarkan dari permainan ini. Kamu bisa gabung lagi, atau menonton.
page-invite-others = Ajak yang lain
page-link = Kirim tautan ini, atau pindai kodenya
page-qr = Tautan dalam kode QR
page-copy-link = Salin tautan
page-copied = Tersalin
page-copy-by-hand = Tautan sudah dipilih. Salin sendiri, ya.
page-loopback = Tautan ini hanya berfungsi di komputer ini.
page-loopback-fix = Agar perangkat lain di jaringanmu bisa masuk, hentikan server lalu jalankan lagi dengan perintah ini. Permainannya tetap ada.
page-move-seat = Pindah ke perangkat lain
page-seat-link = Buka tautan ini di perangkat lain untuk lanjut di sana. Jangan dibagikan: siapa pun yang memilikinya bisa main sebagai kamu.
page-copy-seat-link = Salin tautan pribadiku
page-sealed = Dadu disegel sebelum ada yang bergabung. Segelnya:
page-in-seconds = (bisa dalam { $seconds } detik)

## The page: a game

page-your-turn = Giliranmu
page-turn-of = Giliran { $name }
page-wins = { $name } menang!
page-rolls = { $name } dapat { $dice }
page-hop = Hap!
page-waiting = Menunggu…
page-no-connection = Tidak ada koneksi
page-pick = Pilih dadu
page-pick-to = ke { $cell }
page-pick-stays = tetap
page-hint = Petunjuk
page-undo-asked = { $rolls ->
    [0] { $name } minta lemparan ini dibatalkan.
    [1] { $name } minta lemparan terakhir dibatalkan.
   *[other] { $name } minta { $rolls } lemparan terakhir dibatalkan.
}
page-answer-wanted = Kamu setuju?
page-waiting-for = Menunggu { $names }.
page-removed-watching = Kamu dikeluarkan sebelum permainan dimulai, jadi kamu menonton.
page-started-without = Permainan dimulai sebelum kamu bergabung, jadi kamu menonton.

## The page: notes under a name

page-you = { $count ->
    [1] kamu
   *[other] perangkat ini
}
page-is-computer = komputer
page-has-stand-in = diganti komputer
page-has-left = keluar
page-is-away = tidak aktif
page-on-cell = di { $cell }
page-at-start = di awal
page-holds = { $name ->
    [shield] perisai
    [boost] turbo
   *[other] { $name }
}
page-misses-turn = hilang giliran
page-to-win = peluang menang
page-place = ke-{ $place }
page-place-caption = peringkat

## The page: under and after a game

page-history = Riwayat
page-history-order = Riwayat, dari yang terbaru
page-undone = dibatalkan
page-rules = Aturan dan papan
page-seats = Istirahat atau keluar
page-leave-sure = Tekan lagi untuk benar-benar keluar
page-end-sure = Tekan lagi untuk mengakhiri permainan bagi semua
page-fair-dice = Dadu yang adil
page-fair-dice-about = Tiap lemparan berasal dari rahasia yang disegel sebelum ada yang bergabung, dan dari angka acak yang ditambahkan perangkat tiap pemain.
page-seal = Segelnya:
page-secret = Rahasianya:
page-check-later = Setelah permainan selesai, kamu bisa mengunduh catatannya di sini dan memeriksa tiap lemparan.
page-download-record = Unduh catatan
page-check-with = Periksa di terminal, dari folder tempat catatan disimpan:
page-see-board = Lihat papan
page-to-rematch = Ke tanding ulang

## The question card

class-question-for = Soal untuk { $name }
class-ask-aloud = Seseorang memberi soal secara lisan
class-say-it = Ucapkan jawabanmu. Tuan rumah akan menilainya.
class-waiting = Menunggu jawaban { $name }
class-your-answer = Jawabanmu
class-peek = Lihat jawaban
class-right = Benar!
class-wrong = Belum tepat
class-passed = Dilewati
class-answer-is = Jawabannya { $answer }

## The teacher's buttons

class-projector = Tampilan proyektor
class-leave-projector = Tampilan biasa
class-end-sure = Akhiri permainan sekarang? Peringkat ditentukan oleh posisi.
class-end-now = Akhiri sekarang
class-play-on = Lanjut main
class-see-report = Lihat yang salah

## The teacher's report

class-report = Kesalahan tiap tim
class-download = Unduh untuk spreadsheet
class-close = Tutup
class-place = Peringkat { $place }
class-score = { $right } dari { $asked } benar
class-not-asked = Tidak ada soal yang muncul
class-missed-none = Tidak ada yang salah!
class-hardest = Perlu dibahas lagi
class-missed-times = salah { $missed } dari { $asked } kali

## The board maker

maker-title = Buat papan
maker-lead = Taruh kata atau soalmu sendiri di permainan yang pas dengan pelajaranmu.
maker-missing = Papan itu tidak tersimpan di browser ini. Untuk memindahkan papan antarperangkat, pakai “Bagikan”.
maker-start-order = Mulai dari pelajaranmu
maker-name = Judul
maker-untitled = Papanku
maker-order-list = Tempel kata atau soalmu, satu per baris (opsional)
maker-list-example =
    kucing 🐈
    anjing 🐕
    ikan 🐟
maker-use = Daftar ini untuk apa?
maker-use-labels = Tulis di kotak
maker-use-asked = Tulis di kotak, dan tanyakan satu per satu
maker-use-questions = Tanyakan soal ini di ular dan tangga
maker-use-quiz = Tanyakan soal ini di tiap kotak
maker-minutes = Menit
maker-teams = Tim
maker-pace = Waktu per giliran
maker-seconds = { $count } detik
maker-skill = Jawaban benar
maker-cells = Kotak
maker-columns = Kotak per baris
maker-automatic = Otomatis
maker-number-range = Ketik bilangan bulat dari { $least } sampai { $most }.
maker-list-too-long = Daftar ini perlu { $words } kotak. Isi lebih dari { $cells }, atau kosongkan isian “Kotak”.
maker-repeated = Kotak di papan lebih banyak daripada baris di daftarmu, jadi daftarnya diulang.
maker-make = Buat papanku
maker-working = Memproses…
maker-start-ready = Mulai dari papan siap pakai
maker-open-file = Buka file papan
maker-size-assumed = File tidak menyebut ukuran, jadi papan berisi { $count } kotak. Kamu bisa mengubahnya di tab Aturan.
maker-my-boards = Papan-papanku
maker-my-boards-help = Papan ini hanya tersimpan di browser ini. Agar tidak hilang, buka papannya lalu pakai “Bagikan”.
maker-board-about = { $cells } kotak · { $date }
maker-remove-board = Hapus { $name }
maker-board-removed = { $name } sudah dihapus.
maker-put-back = Kembalikan

## A board in a link

maker-link-broken = Tautan ini tidak bisa dibuka
maker-link-broken-help = Sebagian tautan hilang atau berubah. Salin lagi seluruh tautan, atau minta file papannya.
maker-edit-copy = Ubah salinannya

## The editor

maker-undo = Urungkan
maker-redo = Ulangi
maker-share = Bagikan
maker-print = Cetak
maker-play = Main
maker-close = Tutup
maker-mend-first = Papan ini belum bisa dimainkan. Perbaiki dulu yang bertanda merah.
maker-not-kept = Browser ini tidak bisa menyimpan papanmu karena penyimpanannya penuh atau diblokir. Pakai “Bagikan” untuk menyimpannya sebagai file sebelum keluar.
maker-other-tab = Papan ini diubah di tab lain, dan perubahannya tampil di sini. Tombol Urungkan mengembalikan versimu.
maker-other-tab-replaced = Papan ini juga diubah di tab lain. Tombol Urungkan mengembalikan versi itu.
maker-board = Papan
maker-keys = Tombol panah menjelajahi papan. Spasi mengangkat satu ujung, atau memulai ular atau tangga baru, lalu meletakkannya. Enter mengubah label. Delete menghapus isi kotak.
maker-carrying = Sudah diangkat. Geser dengan tombol panah. Spasi meletakkannya, dan Escape mengembalikannya.
maker-cell = Kotak { $cell }
maker-jump = { $kind } dari { $from } ke { $to }
maker-tab-cell = Kotak
maker-tab-labels = Kata
maker-tab-questions = Soal
maker-tab-settings = Aturan

## Its figures

maker-figures = Durasi dan peluang
maker-about = Sekitar { $minutes } menit
maker-change = { $minutes } mnt
maker-spread = 8 dari 10 permainan berlangsung { $shortest } sampai { $longest } menit.
maker-chances = Peluang menang
maker-no-figures = Durasi permainan tampil di sini setelah papan bebas dari kesalahan.
maker-fit = Sesuaikan ke { $minutes } menit
maker-fit-kept = { $count } ular atau tangga yang disematkan tetap di tempatnya.
maker-fit-overtaken = Papan berubah saat sedang disesuaikan. Coba lagi.
maker-heat = Peta panas
maker-heat-cold = Jarang disinggahi
maker-heat-hot = Sering disinggahi
maker-effects = Pengaruh tiap ular dan tangga
maker-effects-help = Angka pada ular atau tangga menunjukkan berapa giliran yang bertambah atau berkurang bagi satu tim.
maker-turns = Giliran: { $turns }
maker-needed = Diperlukan untuk finis

## Faults

maker-show = Lihat
maker-remove = Hapus
maker-more-faults = Ada { $count } kesalahan lagi.
maker-small-labels = Label di kotak { $cells } akan tercetak terlalu kecil untuk dibaca. Pendekkan, atau cetak di kertas lebih besar atau sebagai poster.
maker-many-small-labels = { $count } label akan tercetak terlalu kecil untuk dibaca. Pendekkan, atau cetak di kertas lebih besar atau sebagai poster.
maker-label-small = Label ini akan tercetak terlalu kecil untuk dibaca.

## A cell

maker-cell-help = Ketuk kotak untuk menulis atau menaruh sesuatu. Seret ular atau tangga dari salah satu ujungnya.
maker-label = Label kotak { $cell }
maker-emoji = Tambah emoji
maker-kinds = Isi kotak ini
maker-nothing = Kosong
maker-from = Dari kotak
maker-to = Ke kotak
maker-pinned = Sematkan di sini saat disesuaikan

## Words

maker-labels-list = Satu baris per kotak, mulai dari kotak 1
maker-repeat = Ulangi daftar sampai papan penuh
maker-fill = Isi kotak
maker-from-file = Dari file
maker-clear-labels = Hapus semua label
maker-filled = { $count } kotak punya label.
maker-grown = Papan bertambah menjadi { $count } kotak agar seluruh daftar muat.

## Questions

maker-questions-list = Tempel soal, satu per baris
maker-questions-example = Berapa 7 × 8?
maker-questions-help = Untuk menyertakan jawaban, salin dua kolom dari spreadsheet. File dari Excel, Quizlet, Kahoot, Blooket, dan Moodle juga bisa.
maker-add = Tambah soal
maker-questions-added = { $count } soal ditambahkan.
maker-questions-left-out = { $count } dilewati:
maker-question-count = { $count } soal
maker-question-range = { $first } sampai { $last }
maker-previous = Sebelumnya
maker-next = Berikutnya
maker-question = Soal
maker-answers = Jawaban benar, satu per baris
maker-wrong = Jawaban salah, untuk pilihan ganda
maker-new-question = Tulis soal
maker-remove-question = Hapus soal ini
maker-clear-questions = Hapus semua soal

## The game

maker-rules = Aturan khusus
maker-shrunk = { $count } benda tidak muat di papan yang lebih kecil. Tombol Urungkan mengembalikannya.

## Printing

maker-paper = Kertas
maker-a4 = A4
maker-letter = Letter
maker-a3 = A3
maker-style = Warna
maker-colour = Berwarna
maker-ink = Hitam putih
maker-size = Ukuran papan
maker-poster = { $count ->
    [1] Satu lembar
   *[other] Poster, selebar { $count } lembar
}
maker-sheet-language = Bahasa
maker-part-board = Papan dan aturannya
maker-part-pieces = Pion dan dadu lipat
maker-part-cards = Kartu soal
maker-part-answers = Kunci jawaban
maker-print-pages = Cetak { $count } halaman
maker-more-pages = Dan { $count } halaman lagi.
maker-print-help = Untuk PDF, pilih “Simpan sebagai PDF” sebagai printer.

## Sharing

maker-holds-answers = Semua ini memuat jawaban soalmu. Berikan kepada rekan guru, bukan kepada murid.
maker-link = Tautan ke papan ini
maker-copy = Salin
maker-copied = Tautan tersalin.
maker-link-help = Seluruh papan ada di dalam tautan, yang bisa memuat sampai { $most } karakter. Perubahan berikutnya perlu tautan baru.
maker-link-local = Halaman ini berjalan di komputermu sendiri, jadi tautannya hanya terbuka di sana.
maker-link-too-long = Papan ini terlalu besar untuk tautan: perlu { $length } karakter, padahal tautan hanya memuat { $most }. Simpan sebagai file saja.
maker-save-file = Simpan sebagai file
maker-save-file-help = Buka lagi dengan “Buka file papan”, di perangkat mana pun.
maker-save-page = Simpan sebagai halaman web
maker-save-page-help = Papan ini bisa dimainkan di browser mana pun, tanpa internet.

## What the back end refuses

studio-bad-request = Permintaan tidak dapat dipahami: { $detail }
studio-too-large = Terlalu besar: batasnya { $kilobytes } kB. Buang gambarnya, atau pecah menjadi beberapa bagian.
studio-minutes = Isi lebih dari 0 dan paling lama { $most } menit.
studio-pace = Isi lebih dari 0 dan paling lama { $most } detik per giliran.
studio-no-board = Tidak ada papan bawaan bernama { $name }.
studio-stopped = Proses terhenti sebelum selesai. Coba lagi.

## What happens in a game with seats

room-joins = { $name } bergabung
room-leaves = { $name } keluar
room-leaves-game = { $name } keluar, dan komputer menggantikan
room-was-removed = { $name } dikeluarkan dari permainan
room-shuffled = Urutan diacak, dan { $name } main duluan
room-begins = Permainan dimulai
room-to-pick = { $name } dapat { $dice }, dan memilih salah satu
room-is-asked = { $name } dapat { $dice }, dan diberi soal di { $cell }
room-overruled-right = Jawaban { $name } akhirnya dinilai benar
room-overruled-wrong = Jawaban { $name } akhirnya dinilai salah
room-wins = { $name } menang!
room-came-first = Permainan selesai, dan { $name } juara pertama
room-ends = Permainan berakhir lebih awal, dan peringkat ditentukan oleh posisi
room-asks-to-undo = { $rolls ->
    [0] { $name } minta lemparan ini dibatalkan
    [1] { $name } minta lemparan terakhir dibatalkan
   *[other] { $name } minta { $rolls } lemparan terakhir dibatalkan
}
room-undoes = { $rolls ->
    [0] { $name } membatalkan lemparan ini
    [1] { $name } membatalkan lemparan terakhir
   *[other] { $name } membatalkan { $rolls } lemparan terakhir
}
room-agrees = { $name } menyetujui pembatalan
room-calls-off = { $name } menutup permintaan pembatalan
room-undo-dropped = Permainan berlanjut, jadi pembatalan yang diminta { $name } tidak jadi
room-stands-in = Komputer menggantikan { $name }
room-is-back = { $name } sudah kembali
room-rematch-ready = Tanding ulang sudah siap
room-hint = Pilih angka { $face }: rata-rata hemat { $turns } giliran
room-hint-close = Pilih angka { $face }, walau hampir tak ada bedanya

## What the game is waiting for

room-note-empty = Menunggu pemain bergabung
room-note-start = Mulai permainan setelah semua hadir
room-note-join = Gabung untuk mendapat tempat
room-note-full = Semua tempat sudah terisi, tetapi kamu bisa menonton
room-note-removed = Kamu dikeluarkan dari permainan ini. Kamu bisa menonton, atau gabung lagi
room-note-host-to-start = Menunggu tuan rumah memulai permainan
room-note-host-away = Tuan rumah sedang pergi. Jika tidak segera kembali, kamu bisa memulai permainan
room-note-host-idle = Tuan rumah sudah lama tidak aktif, jadi kamu bisa memulai permainan
room-note-host-gone = Tuan rumah sedang pergi, jadi kamu bisa memulai permainan
room-note-watching = Permainan sudah dimulai, jadi kamu menonton. Berikutnya giliran { $name }
room-note-your-turn = Giliranmu
room-note-turn = Giliran { $name }
room-note-waiting = Menunggu { $name }
room-note-away = Menunggu { $name }, yang sedang pergi
room-note-stand-in = Komputer bermain untuk { $name }
room-note-pick = { $name }, pilih dadu
room-note-picking = { $name } sedang memilih dadu
room-note-question = Soal untuk { $name }
room-note-no-judge = Tuan rumah sedang pergi, jadi tidak ada yang menilai jawaban. { $name } bisa menunggu, atau melewati soal
room-note-vote = { $rolls ->
    [0] { $name } minta lemparan ini dibatalkan. Kamu setuju?
    [1] { $name } minta lemparan terakhir dibatalkan. Kamu setuju?
   *[other] { $name } minta { $rolls } lemparan terakhir dibatalkan. Kamu setuju?
}
room-note-votes = Menunggu { $names } menyetujui pembatalan
room-note-host-begins-next = { $name } juara pertama. Hanya tuan rumah yang bisa memulai permainan berikutnya

## Buttons

room-do-start = Mulai
room-do-join = Gabung
room-do-computer = Tambah komputer
room-do-shuffle = Acak urutan
room-do-remove = Keluarkan { $name }
room-do-roll = Lempar
room-do-pick = Maju { $face } langkah
room-do-answer = Jawab
room-do-pass = Lewati
room-do-right = Benar
room-do-wrong = Salah
room-do-count-right = Anggap benar
room-do-count-wrong = Anggap salah
room-do-undo = Batalkan
room-do-agree = Setuju
room-do-refuse = Tolak
room-do-withdraw = Tidak jadi
room-do-hand-over = Biarkan komputer main untuk { $name }
room-do-hand-over-mine = Biarkan komputer main untukku
room-do-take-back = Kembalikan tempat { $name }
room-do-take-back-mine = Ambil lagi tempatku
room-do-leave = Keluarkan { $name } dari permainan
room-do-leave-mine = Keluar dari permainan
room-do-end = Akhiri permainan
room-do-rematch = Main lagi
room-do-join-rematch = Ikut permainan berikutnya

## The report, as a spreadsheet

room-column-team = Tim
room-column-question = Soal
room-column-result = Hasil
room-column-given = Jawaban tim
room-column-answer = Jawaban benar
room-result-right = benar
room-result-wrong = salah
room-result-passed = dilewati
room-asked-aloud = Soal lisan di kotak { $cell }

## Why a request is refused

room-wrong-key = kunci itu bukan untuk permainan ini
room-host-only = hanya tuan rumah yang bisa melakukannya
room-host-unless-away = hanya tuan rumah yang bisa melakukannya, kecuali jika ia lama pergi
room-rematch-host-only = hanya tuan rumah yang bisa memulai permainan lain dengan soal ini
room-needs-seat = itu perlu kunci pemain, bukan kunci tuan rumah
room-not-your-seat = tempat itu milik orang lain
room-no-such-player = tidak ada pemain dengan id itu di permainan ini
room-seat-gone = tempat itu sudah dilepas; gabung lagi untuk mendapat tempat baru
room-started = permainan sudah dimulai; kamu bisa menonton
room-not-started = tuan rumah belum memulai permainan
room-finished = permainan sudah selesai
room-not-finished = selesaikan dulu permainan ini
room-stale = permainan sudah berlanjut; lihat lagi dulu
room-full = semua tempat sudah terisi; kamu bisa menonton
room-no-players = belum ada yang bergabung
room-too-few-to-shuffle = perlu dua pemain untuk mengacak urutan
room-too-many-joins = sudah { $joins } pemain keluar masuk permainan ini; mulai yang baru
room-too-long = sudah ada { $events } kejadian di permainan ini; mulai yang baru
room-not-your-turn = sekarang giliran { $name }
room-standing-in = komputer sedang main di tempat ini; ambil lagi dulu
room-pending = dadu sudah dilempar; pilih dadu atau jawab soalnya dulu
room-no-pick = sekarang tidak ada dadu untuk dipilih
room-no-such-die = pilih dadu dari 1 sampai { $dice }
room-no-hint = papan ini terlalu besar untuk diberi petunjuk
room-no-question = sekarang tidak ada soal untuk dijawab
room-say-it = ucapkan jawabanmu agar dinilai tuan rumah, atau lewati
room-computer-answers = komputer menjawab soal ini sendiri
room-no-verdict = tidak ada jawaban untuk diralat; itu hanya bisa sebelum lemparan berikutnya
room-same-verdict = jawabannya memang sudah dinilai begitu
room-undo-open = sudah ada permintaan pembatalan
room-undo-just-refused = permintaan pembatalan baru saja ditutup; minta lagi setelah lemparan berikutnya
room-no-undo = kamu tidak punya lemparan untuk dibatalkan
room-undo-closed = permintaan itu sudah ditutup
room-agreed-already = kamu sudah setuju
room-handed-over = komputer sudah main di tempat itu
room-give-them-time = beri sedikit waktu lagi untuk melempar
room-yours-already = tempat itu sudah milikmu
room-no-leaving = pemain tidak bisa keluar dari permainan di satu perangkat; biarkan komputer menggantikannya

## For programmers

room-no-key = kirim kuncimu sebagai `Authorization: Bearer KEY`
room-no-such-path = tidak ada apa-apa di jalur itu
room-wrong-method = jalur itu memakai metode lain
room-no-object = kirim objek JSON
room-bad-json = JSON itu tidak bisa dipakai: { $error }
room-answer-or-verdict = kirim salah satu: `answer` atau `right`
room-which-seat = kunci-kunci ini memegang beberapa tempat; sebut yang mana dengan `player`
room-nonce-long = nonce paling panjang { $bytes } byte
room-idempotency-short = Idempotency-Key perlu sedikitnya { $least } karakter acak
room-key-reused = Idempotency-Key itu sudah dipakai untuk permintaan lain; buat yang baru

## Why a server refuses a request

server-no-game = permainan itu tidak ada; periksa tautannya
server-busy = server sedang mengerjakan papan lain; tunggu sebentar lalu coba lagi
server-store-failed = server sedang tidak bisa memakai basis datanya; tunggu sebentar lalu coba lagi
server-too-many-requests = terlalu banyak permintaan dari alamat jaringanmu; tunggu sebentar lalu coba lagi
server-too-many-games = terlalu banyak permainan baru dari alamat jaringanmu; tunggu sebentar lalu coba lagi
server-too-many-boards = terlalu banyak unggahan, pratinjau, dan rancangan dari alamat jaringanmu; tunggu sebentar lalu coba lagi
server-too-much-stored = jatah simpan alamat jaringanmu sedang habis; tunggu beberapa menit lalu coba lagi
server-too-many-sockets = terlalu banyak permainan terbuka dari alamat jaringanmu; tutup sebagian
server-too-many-watchers = penonton permainan ini terlalu banyak
server-too-large = terlalu besar untuk dikirim; batasnya { $size } KiB
server-too-slow = pengirimannya terlalu lama; coba lagi

## Pictures and printed sheets

sheet-start = MULAI
sheet-finish = FINIS
sheet-heat = Rata-rata berapa kali satu pion berhenti di tiap kotak dalam satu permainan
sheet-poster = Baris { $row }, kolom { $column }. Gunting garis putus-putus, lalu lem tepinya di atas lembar sebelah.

## The kit

sheet-counters = Pion
sheet-counters-how = Gunting satu untuk tiap pemain atau tim. Pion bulat ditaruh mendatar. Agar pion tinggi berdiri, lipat di garis putus-putus dan lem kedua ujungnya sebagai alas.
sheet-reminders = Pengingat: ambil satu saat berhenti di tandanya, dan kembalikan setelah dipakai.
sheet-die = Dadu lipat
sheet-die-how = Gunting di garis utuh, lipat di garis putus-putus, dan lem lidahnya ke dalam. Dadu lebih mudah bergulir jika halaman ini ditempel dulu di karton.
sheet-spinner = Roda putar pengganti dadu
sheet-spinner-how = { $dice ->
    [1] Tahan klip kertas di tengah dengan ujung pensil, lalu sentil klipnya. Angka yang ditunjuk klip adalah hasil lemparanmu.
   *[other] Tahan klip kertas di tengah dengan ujung pensil, lalu sentil klipnya. Putar { $dice } kali tiap lemparan, sekali untuk tiap dadu.
}
sheet-cards = Kartu soal
sheet-cards-how = Gunting di garis putus-putus, kocok kartunya, dan taruh tertelungkup.
sheet-choice-letters = A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
sheet-answers = Kunci jawaban

## What `snl print` says

sheet-written = { $pages ->
    [1] { $file } sudah ditulis; di kertas, lebar satu kotak { $width } mm.
   *[other] { $pages } halaman ditulis ke { $file }; di kertas, lebar satu kotak { $width } mm.
}
sheet-written-files = { $pages } file sudah ditulis, { $first } sampai { $last }; di kertas, lebar satu kotak { $width } mm.
sheet-small-cells = itu kecil untuk pion; cetak PDF atau SVG dengan diperbesar, atau di kertas lebih besar, atau di beberapa lembar dengan --poster
sheet-small-labels = { $count ->
    [1] label di kotak { $cells } kurang dari { $points } poin, terlalu kecil untuk dibaca; pendekkan, atau cetak lebih besar dengan --paper atau --poster
   *[other] { $count } label kurang dari { $points } poin, terlalu kecil untuk dibaca (kotak { $cells }); pendekkan, atau cetak lebih besar dengan --paper atau --poster
}
sheet-no-font = tidak ada font di sini yang bisa menggambar "{ $text }"; pasang font { $font }, atau ubah kata itu (--title mengganti judul)
sheet-no-such-letter = tidak ada font di sini yang bisa menggambar "{ $text }", karena { $code } bukan huruf yang dikenal; hapus huruf itu (--title mengganti judul)
sheet-bad-heat = peta panas perlu { $wanted } nilai, satu per kotak mulai dari 0, semuanya terhingga dan tidak negatif
sheet-no-grid = papan tidak bisa digambar sebelum jumlah kotak dan kolomnya benar
sheet-poster-too-large = poster papan ini paling lebar { $most } lembar
sheet-failed = gambar tidak bisa dibuat: { $cause }

## Length and design

odds-never-ends = Permainan ini mungkin tak berakhir, karena pemain bisa terus saling memundurkan. Matikan aturan tabrak, atau hapus satu kotak tukar.
odds-too-long = Permainan ini terlalu lama untuk diukur, dan mungkin tak berakhir. Kurangi ular atau sederhanakan aturan.
odds-too-much-work = Permainan ini terlalu lama atau terlalu besar untuk diukur dengan cepat. Kurangi kotak atau dadu, atau sederhanakan aturan.
odds-unknown = Peluang tidak bisa dihitung dari posisi ini.
odds-crowded = Tidak ada ruang untuk ular, tangga, dan kotak khusus sebanyak itu. Kurangi jumlahnya, atau tambah kotak.
odds-no-length = Durasi itu tidak mungkin. Pilih durasi yang wajar, misalnya 10 menit.
odds-cannot-shorten = Tidak ditemukan papan dengan durasi sesingkat itu untuk pemain dan aturan ini. Coba { $minutes } menit, atau kurangi pemain.
odds-cannot-lengthen = Tidak ditemukan papan dengan durasi sepanjang itu untuk pemain dan aturan ini. Coba { $minutes } menit, atau tambah kotak.

## The terminal game

term-sentence = { $sentence }.
term-warning = peringatan: { $text }
term-error = kesalahan: { $text }
term-computer-name = { $number ->
    [1] Komputer
   *[other] Komputer { $number }
}

## What can be done

term-roll = lempar
    .help = Lempar dadu
term-throw = lemparanmu
    .help = Ketik angka dadu yang kamu dapat
term-pick = pilih
    .help = Ketik angka dadu yang ingin kamu pakai
term-answer = jawab
    .help = Pilih atau ketik jawabanmu
term-right = benar
    .help = Nilai jawaban lisan sebagai benar
term-wrong = salah
    .help = Nilai jawaban lisan sebagai salah
term-pass = lewati
    .help = Tidak menjawab, dan dihitung salah
term-overrule = ralat
    .help = Balik penilaian jawaban terakhir
term-undo = batalkan
    .help = Batalkan lemparan terakhirmu, dan semua sesudahnya
term-redo = ulangi
    .help = Mainkan lagi lemparan yang dibatalkan
term-end = akhiri
    .help = Akhiri permainan sekarang; yang terdepan menang
term-rematch = tanding ulang
    .help = Main lagi dengan pemain yang sama
term-yes = ya
    .help = Setujui pembatalan
term-no = tidak
    .help = Tutup permintaan pembatalan
term-start = mulai
    .help = Mulai permainan
term-add-computer = tambah komputer
    .help = Beri tempat untuk pemain komputer
term-stand-in = komputer
    .help = Serahkan tempatmu ke komputer, atau ambil lagi
term-move-on = gantikan
    .help = Biarkan komputer main untuk yang sedang dapat giliran
term-forward = maju
    .help = Tampilkan lemparan berikutnya
term-back = mundur
    .help = Mundur satu lemparan
term-first = pertama
    .help = Ke awal
term-last = terakhir
    .help = Ke akhir
term-run = putar
    .help = Putar otomatis, atau jeda
term-pause = jeda
term-take-back = main lagi
term-join-rematch = ikut lagi
term-hint = petunjuk
term-show = lihat
term-missed = kesalahan
term-more = lainnya
term-history = riwayat
term-board = papan
term-rules = aturan
term-question = soal
term-results = hasil
term-help = bantuan
term-quit = keluar
term-skip = percepat
term-back-to-game = kembali
term-choose = sorot
term-change = ubah
term-play = main
term-go-on = lanjut

## Keys

term-key-space = Spasi
term-key-enter = Enter
term-key-home = Home
term-key-end = End
term-key-down = Bawah
term-key-arrows = Panah
term-key-any = Tombol apa saja

## How a game stands

term-is-on = { $name } ada di { $cell }.
term-is-on-with = { $name } ada di { $cell } dengan { $held }.
term-held = { $thing }
term-owes-turn = { $name } akan kehilangan giliran.
term-next-up = Berikutnya giliran { $name }.
term-wins-after = { $name } menang setelah { $shown } lemparan.
term-takes-place = { $place ->
    [2] Kedua
    [3] Ketiga
    [4] Keempat
    [5] Kelima
    [6] Keenam
    [7] Ketujuh
   *[8] Kedelapan
}: { $name }.
term-cell-says = Di { $cell }: { $label }
term-undone = Dibatalkan: { $roll }
term-redone = Diulangi: { $roll }
term-overruled = Diralat: { $roll }
term-no-undo = Tidak ada yang bisa dibatalkan.
term-no-redo = Tidak ada yang bisa diulangi.
term-no-rolls = Belum ada yang melempar.
term-new-game = Permainan baru. Semoga beruntung!
term-ended = Permainan diakhiri, dan peringkat ditentukan oleh posisi.
term-goes-on = Permainan berlanjut.

## Picks and questions

term-no-hint = Sekarang tidak ada dadu untuk dipilih.
term-hint-saves = Pilih angka { $face }: rata-rata hemat { $turns } giliran.
term-hint-close = Pilih angka { $face }, walau hampir tak ada bedanya.
term-question-for = Soal untuk { $name }
term-question-line = Soal untuk { $name }: { $question }
term-ask-aloud = Seseorang memberi soal secara lisan.
term-answer-is = Jawabannya { $answers }.
term-was-right = Benar!
term-was-wrong = Salah.
term-was-right-answer = Benar! Jawabannya { $answers }.
term-was-wrong-answer = Salah. Jawabannya { $answers }.
term-type-or-judge = Ketik jawaban, atau nilai jawaban lisan dengan panah kanan atau kiri.
term-judge = Ucapkan jawaban. Lalu tekan y jika benar, atau n jika salah.
term-say-answer = Ucapkan jawaban agar dinilai tuan rumah, atau lewati.
term-score = { $name } menjawab benar { $right } dari { $asked } soal.
term-missed-line = Belum tepat: { $question } ({ $answers })
term-missed-open = Belum tepat: { $question }

## Plain lines

term-enter-rolls = Tekan Enter untuk melempar.
term-type-faces = Ketik angka dadu yang kamu dapat.
term-commands = Perintah: { $commands }.
term-roll-plain = { $name }, kamu di kotak { $cell }. Ayo lempar.
term-your-roll = Giliranmu melempar.
term-throw-plain = { $name }, kamu di kotak { $cell }. Dapat berapa?
term-pick-plain = { $name }, di { $cell }, dapat { $faces }. Pilih dadu: ketik { $choices }.
term-lands-on = { $name } dapat { $faces } dan berhenti di { $cell }.
term-type-answer = Ketik jawabanmu, atau “lewati”.
term-type-choice = Ketik { $marks }, atau “lewati”.
term-judge-plain = Ucapkan jawaban. Lalu ketik “benar” atau “salah”.
term-judge-or-show = Untuk menilai jawaban lisan, ketik “benar” atau “salah”. Untuk melihat jawabannya, ketik “lihat”.
term-quote-answer = Jika jawabanmu sama dengan salah satu perintah ini, apit dengan "tanda kutip".
term-over-plain = Permainan selesai. Tekan Enter untuk keluar, atau ketik “batalkan”.
term-over-serving = Permainan selesai. Tekan Enter untuk menghentikan server, atau ketik “tanding ulang”.
term-type-numbers = Ketik { $count } angka dari 1 sampai { $most }.
term-type-pick = Ketik { $choices }.
term-type-more = Ketik “lainnya”, lalu salah satu angka ini.
term-question-waits = Jawab dulu soalnya.
term-not-a-command = { $typed } bukan perintah. Tekan Enter untuk melempar.
term-not-commands = masukan ini bukan perintah; beri satu perintah per baris, dan ketik “bantuan” untuk melihat daftarnya
term-not-now = Itu tidak bisa dilakukan sekarang.
term-not-your-turn = Sekarang bukan giliranmu.
term-nothing-to-show = Sekarang tidak ada yang bisa ditampilkan.
term-cells = { $cells } kotak.

## The full screen

term-too-small = snl perlu { $needed }, sedangkan jendela ini { $size }. Perbesar, atau pakai --plain.
term-your-turn = { $name }, ayo lempar
term-is-next = Berikutnya { $name }
term-rolling = { $name } melempar
term-picking = { $name } memilih dadu
term-pick-headline = { $name }, dadu yang mana? Ketik angkanya:
term-throw-headline = { $name }, dapat berapa?
term-wins = { $name } menang!
term-no-such-face = Angka dadu dari 1 sampai { $most }. Ketik lagi lemparannya.
term-replay-at = Tayang ulang: lemparan { $roll } dari { $rolls }
term-start-cell = Mulai
term-goal = FINIS
term-scroll-board = geser dengan panah
term-scroll-panel = Atas dan Bawah untuk menggulir
term-recent-rolls = Lemparan terbaru
term-stays-on = tetap di { $cell }
term-back-to = balik ke { $cell }
term-misses-turn = dilewati
term-to-win = peluang { $chance }
term-how-to-play = Cara bermain
term-rules-title = Aturan
term-keys-title = Tombol
term-jump-signs = { $up } menandai tangga ke 38, dan { $down } ular ke 6.
term-chance-bars = Batang di bawah tiap nama menunjukkan peluang menangnya.
term-skip-help = Lewati animasi
term-scroll-help = Jelajahi papan yang besar
term-quit-help = Keluar dari permainan
term-failed = Tidak berhasil
term-warning-title = Perhatian
term-more-title = Pilihan lainnya
term-end-title = Akhiri permainan sekarang?
term-end-asks = Peringkat ditentukan oleh posisi tiap pemain.
term-leave-title = Hentikan server?
term-leave-asks = Program ini menjadi servernya, jadi permainan berhenti bagi semua. Permainan tersimpan, dan snl resume membukanya lagi.
term-game-over = Permainan selesai
term-place = { $place ->
    [1] pertama
    [2] kedua
    [3] ketiga
    [4] keempat
    [5] kelima
    [6] keenam
    [7] ketujuh
   *[8] kedelapan
}
term-on-cell = di { $cell }
term-ladders = tangga
term-snakes = ular
term-thrown = muncul
term-expected = harapan
term-face-column = { $face }

## The start screen

term-title = U L A R   T A N G G A
term-continue = Lanjutkan permainan terakhir
term-play-new = Permainan baru
    .help = Tekan Enter untuk main, atau turun untuk mengubah sesuatu dulu.
term-host = Buat permainan online
    .help = Pemain lain bergabung dari ponsel atau komputer. Papan dan aturannya seperti di bawah.
term-join = Gabung permainan online
    .help = Kamu perlu tautan dari tuan rumah.
term-earlier = Buka permainan lama
    .help = Lanjutkan permainan sebelumnya, atau lihat hasil akhirnya.
term-people = Orang
    .help = Berapa orang yang memakai keyboard ini.
term-name = Nama
    .help = Ketik nama.
term-computers = Komputer
    .help = Pemain yang melempar sendiri.
term-level = Pilihan komputer
    .help = Komputer sempurna selalu memilih dadu terbaik. Yang mudah memilih acak.
term-level-perfect = Sempurna
term-level-easy = Acak
term-board-row = Papan
    .help = Papan yang akan dimainkan.
term-open-file = Buka file papan
    .help = Tekan Enter untuk membuka file atau folder.
term-dice = Dadu
    .help = Berapa dadu yang kamu lempar.
term-new-board = Papan baru
    .help = Baru saja dibuat untukmu. Spasi membuat yang lain.
term-new-board-title = Papan Baru
term-option-about = { $option }: { $value }. { $help }.
term-your-name = Namamu
    .help = Pemain lain akan melihatnya.
term-server = Server
    .help = Kosongkan agar komputer ini menjadi server, untuk orang di jaringan yang sama.
term-link = Tautan permainan
    .help = Ketik atau tempel tautannya.
term-file-name = File
    .help = Ketik namanya, atau turun untuk memilih dari daftar.
term-about-game = { $board }: { $summary }
term-about-online = Online: { $summary }
term-no-earlier-game = Belum ada permainan lama.
term-one-moment = Tunggu sebentar.

## Saved games

term-not-saved = Tidak tersimpan
term-not-saving = permainan ini tidak disimpan: { $cause }
term-saved = Tersimpan. Untuk melanjutkan: { $command }
term-torn = catatan terakhir di { $file } tidak lengkap, jadi dibuang
term-no-saved-game = belum ada permainan tersimpan; mulai dengan `snl play`, atau sebut nama file
term-earlier-unfinished = Permainan terakhir sudah selesai. Ada yang lebih lama dan belum selesai: { $command }
term-played-online = permainan ini dimainkan online; lanjutkan dengan `snl join`, atau tonton dengan `snl replay`
term-report-online = soal permainan online tetap di servernya, dan tuan rumah bisa mengunduh laporannya di sana
term-no-folder = tidak bisa membuat { $folder }: { $cause }
term-unreadable = tidak bisa membaca { $file }: { $cause }

## Online

term-ask-name = Namamu:
term-needs-name = pemain perlu nama; tambahkan --name NAMA, atau --watch
term-seated = Kamu mendapat tempat sebagai { $name }.
term-welcome-back = Selamat datang kembali, { $name }.
term-you-host = Kamu tuan rumah, dan tidak ikut main.
term-you-watch = Kamu menonton.
term-begun-so-watching = Permainan sudah dimulai, jadi kamu menonton.
term-full-so-watching = Semua tempat sudah terisi, jadi kamu menonton.
term-key-unsaved = Jika keluar, tempatmu hilang karena kuncinya tidak tersimpan: { $cause }
term-invite-others = Pemain lain bergabung lewat tautan ini di browser, atau dengan snl join.
term-invite-here = Hanya komputer ini yang bisa membuka tautan ini.
term-link-others = Pemain lain bergabung di { $link }
term-link-here = Hanya komputer ini yang bisa membuka tautannya: { $link }
term-nobody-yet = Belum ada pemain
term-online-as = Online sebagai { $name }
term-hosting = Tuan rumah
term-watching = Menonton
term-catching-up = Menyusul
term-reconnecting = Menyambung lagi
term-disconnected = Terputus
term-cannot-go-on = Permainan tidak bisa dilanjutkan di sini
term-connection-lost = Koneksi terputus. Menyambung lagi.
term-connected-again = Tersambung lagi.
term-refused = Tidak berhasil: { $cause }.
term-away = tidak aktif
term-left = keluar
term-has-stand-in = digantikan
term-seat-kept = Tempatmu tetap ada. Untuk kembali: { $command }
term-server-stopped = Server berhenti, dan permainan tersimpan. Untuk melanjutkan: snl resume
term-dice-pass = Dadu sudah diperiksa, dan lolos
term-dice-fail = DADU TIDAK LOLOS PEMERIKSAAN
term-dice-failed = dadu tidak lolos pemeriksaan: { $cause }
term-dice-unchecked = Dadu tidak bisa diperiksa: { $cause }.
term-other-record = catatan server bukan dari permainan yang dimainkan
term-not-a-link = beri tautan permainan yang lengkap, seperti http://192.168.1.5:8080/g/7kq2m
term-not-a-server = beri alamat server tanpa jalur, seperti https://snl.example.org
term-no-certificate = tidak bisa membaca sertifikat dari { $file }; beri file PEM
term-unreachable = tidak bisa menghubungi { $server }: { $cause }; periksa tautannya, dan pastikan server berjalan
term-untrusted = tidak bisa menghubungi { $server }: { $cause }; jika server punya otoritas sendiri, sebut sertifikatnya dengan --ca
term-not-snl = { $server } tidak menjawab seperti snl ({ $status }); periksa tautannya
term-older-server = server memakai snl yang lebih lama; main di browser, atau minta server diperbarui
term-newer-server = kiriman server tidak terbaca oleh snl ini; pasang snl yang lebih baru
term-unplayable = snl ini tidak bisa memainkan permainan dari server
term-unruly-event = kejadian { $number } dari server melanggar aturan; pasang snl yang sama dengan server
term-server-forgot = server lupa sebagian permainan ini; gabung lagi

## Writing a file

file-exists = "{ $file }" sudah ada; pilih nama lain, atau tambahkan --force untuk menimpanya
file-is-a-folder = "{ $file }" adalah folder; sebutkan nama file
file-in-use = "{ $file }" sedang dipakai snl lain; tutup dulu yang itu
file-no-space = tidak bisa menulis "{ $file }": { $cause }; kosongkan sedikit ruang lalu coba lagi
file-no-folder = tidak bisa menulis "{ $file }": { $cause }; buat dulu foldernya
file-not-written = tidak bisa menulis "{ $file }": { $cause }; pilih lokasi lain yang mengizinkan penyimpanan

## Opening a saved game

file-not-opened = tidak bisa membuka "{ $file }": { $why }
file-not-a-game = ini bukan permainan tersimpan, atau baris pertamanya rusak; beri file yang disimpan snl
file-game-newer = formatnya versi { $version }, sedangkan snl ini membaca sampai versi { $most }; pasang snl yang lebih baru
file-game-damaged = baris { $line } rusak: { $why }; pulihkan salinannya, atau potong file sebelum baris itu
file-game-long-line = barisnya terlalu panjang
file-game-no-record = isinya bukan lemparan, pembatalan, atau pengulangan
file-game-goes-to = menurut aturan, pemain { $seat } pindah ke { $cell }
file-game-waits = menurut aturan, pemain { $seat } sekarang harus memilih dadu atau menjawab soal
file-game-no-undo = tidak ada lemparan untuk dibatalkan
file-game-no-redo = tidak ada lemparan untuk diulangi

## A board in words

file-cells-of-a-kind = { $kind ->
    [ladder] { $count } tangga: { $cells }.
    [snake] { $count } ular: { $cells }.
    [shield] { $count } perisai: { $cells }.
    [boost] { $count } turbo: { $cells }.
   *[other] { $count } kotak "{ $title }": { $cells }.
}
file-on-cell = { $cell }
file-from-to = { $cell } ke { $end }
file-steps-back = { $cell } (mundur { $steps })
file-steps-forward = { $cell } (maju { $steps })
file-labels = { $count } label: { $labels }.
file-label-on = "{ $text }" di { $cell }
file-questions = { $count } soal.

## `snl check` and `snl boards`

file-untitled = Papan tanpa judul
file-heading = { $title }: { $cells } kotak.
file-heading-assumed = { $title }: { $cells } kotak, karena ukurannya tidak disebut.
file-size-assumed = Ukuran tidak disebut, jadi papan berisi { $cells } kotak.
file-playable = Papan bisa dimainkan: pion bisa finis dari tiap kotak yang dapat dicapainya.
file-question-open = { $number }. { $text }
file-question-typed = { $number }. { $text } (benar: { $answers })
file-question-choice = { $number }. { $text } (benar: { $answers }; salah: { $wrong })
file-answer-separator = {" / "}
file-wrote = "{ $file }" sudah ditulis.
file-no-format = format "{ $file }" tidak diketahui; akhiri namanya dengan .toml, .json, atau .csv
file-not-read = tidak bisa membaca "{ $file }": { $cause }; periksa namanya
file-board-not-read = tidak bisa membaca "{ $file }": { $cause }; sebut file papan, atau salah satu dari { $boards }
file-hidden-by-built-in = { $name } adalah papan bawaan; untuk filenya, tulis ./{ $name }
file-designed = Tidak ada papan yang disebut, jadi papan seukuran itu dirancang, seperti pada `snl play` dengan --seed { $seed }.
file-error = kesalahan
file-help = bantuan
file-boards = Nama
    .cells = Kotak
    .snakes = Ular
    .ladders = Tangga
    .power-ups = Bonus

## What is wrong with a file

file-problem = { $cause }; { $fix }
file-problem-in = { $file }: { $cause }; { $fix }
file-problem-in-line = { $file }, baris { $line }: { $cause }; { $fix }
file-problem-pasted = baris { $line }: { $cause }; { $fix }
file-more-problems = dan lainnya
file-give-whole-number = isi bilangan bulat
file-give-dice = tulis 1d6 untuk satu dadu bersisi enam, atau 2d6 untuk dua
file-give-weights = isi satu angka untuk tiap sisi
file-give-skill = isi peluang seperti 0.75
file-give-rules = isi tabel aturan, seperti finish = "bounce"
file-give-one-of = isi { $values }
file-give-older-version = snl ini membaca sampai versi { $most }, jadi pasang snl yang lebih baru

## Any file

file-too-large = file lebih dari { $most } MiB
    .fix = pastikan filenya benar, atau hapus yang tidak perlu
file-unpacked = buku kerja menjadi lebih dari { $most } MiB saat dibuka
    .fix = salin sel yang kamu perlukan ke buku kerja baru
file-too-many-sheets = buku kerja punya terlalu banyak lembar
    .fix = sisakan paling banyak { $most }
file-not-text = file ini bukan teks, dan bukan buku kerja yang bisa dibuka
    .fix = simpan sebagai .xlsx, .ods, atau CSV, tanpa kata sandi
file-other-format = snl tidak membaca format { $format }
    .fix = salin isinya ke spreadsheet atau file teks
file-syntax = ini bukan { $format } yang valid: { $cause }
    .fix = perbaiki sintaks file
file-too-deep = susunannya bersarang lebih dari { $most } tingkat
    .fix = simpan papannya saja di file ini
file-open-quote = ada tanda kutip yang terbuka sampai baris-baris berikutnya
    .fix = tutup, atau hapus
file-lost-letters = beberapa huruf di sini hilang saat file disimpan
    .fix = ketik lagi, lalu simpan file sebagai UTF-8

## A board

file-no-board = file kosong, atau tidak berisi papan
    .fix = tulis lompatan seperti "ladder 3 to 22", satu per baris
file-too-many-lines = file berisi lebih dari { $most } baris
    .fix = tidak ada papan yang perlu sebanyak itu, jadi pastikan filenya benar
file-not-understood = "{ $text }" tidak dipahami
    .fix = tulis seperti "3 to 22", "7, miss a turn", atau "9, go back 3", atau awali baris dengan # jika bukan bagian papan
file-became-date = "{ $text }" adalah tanggal, yang mungkin dibuat spreadsheet dari lompatan seperti 3-22
    .fix = taruh kedua ujungnya di dua kolom, atau tulis "3 to 22"
file-maybe-comment = "{ $text }" bisa berarti lompatan atau komentar
    .fix = hapus tanda pertamanya atau, jika itu komentar, awali dengan # dan spasi
file-unknown-kind = snl tidak punya jenis kotak bernama "{ $kind }"
    .fix = pakai jenis yang ada, hapus semuanya, atau taruh di bawah "Labels" jika hanya berupa kata
file-wrong-shape = angka untuk "{ $kind }" di kotak { $cell } tidak cocok
    .fix = tulis kedua ujung untuk ular atau tangga, kotak dan langkah untuk panah (move), dan kotak saja untuk yang lain
file-snake-or-ladder = ini bisa berarti ular atau tangga
    .fix = tambahkan kolom bernama type, berisi snake atau ladder di tiap baris
file-move-or-jump = ini bisa berarti lompatan dari { $cell } ke { $number }, atau maju { $number } langkah dari { $cell }
    .fix = namai daftarnya "jumps", atau tambahkan "version = 2" jika ini jumlah langkah
file-label-or-action = "{ $text }" bisa berarti label, atau efek kotak
    .fix = namai kolom ini "action" atau, jika berisi label, tambahkan kolom kosong bernama "type"
file-jump-or-size = "{ $text }" bisa berarti lompatan, ukuran, atau jumlah isi berikutnya
    .fix = tulis "ladder" atau "snake" sebelum lompatan, atau tulis ukuran seperti "cells: { $cells }"
file-lone-number = { $number } berdiri sendiri, tetapi lompatan di bawahnya ada { $listed }
    .fix = perbaiki jumlahnya atau, jika itu separuh lompatan, tambahkan ujung satunya
file-lone-size = angka { $cells } yang berdiri sendiri dibaca sebagai ukuran
    .fix = tulis "cells:" di depannya agar peringatan ini hilang
file-count-disagrees = "{ $text }" menyebut { $count }, tetapi di papan tercantum { $listed }
    .fix = tulis kotak masing-masing, atau perbaiki jumlahnya
file-bare-cell = kotak { $cell } tercantum tanpa isi
    .fix = sebut isi atau tujuannya, atau hapus
file-unknown-key = kunci "{ $key }" tidak dipahami, dan bisa mengubah permainan
    .fix = pakai kunci milik snl, seperti cells, dice, snakes, atau ladders, atau hapus
file-ignored-key = kunci "{ $key }" diabaikan
    .fix = hapus agar peringatan ini hilang
file-misspelt = "{ $key }" tidak dipahami
    .fix = maksudmu { $known }?
file-not-a-rule = "{ $key }" bukan aturan
    .fix = aturan yang ada adalah { $rules }
file-above-rules = "{ $key }" bukan aturan
    .fix = pindahkan ke atas bagian aturan
file-question-key = "{ $key }" tidak dipahami di dalam soal
    .fix = tulis teks soal, daftar jawaban benar, dan daftar jawaban salah sebagai text, answers, dan wrong
file-unknown-header = kolom "{ $text }" tidak dipahami
    .fix = namai from dan to atau, jika ini judul, awali dengan #
file-unknown-column = angka di bawah "{ $column }" tidak dipahami
    .fix = namai ujung lompatan from dan to, tulis ukuran di baris tersendiri, dan hapus sisanya
file-ignored-column = isi di bawah "{ $column }" diabaikan
    .fix = hapus agar peringatan ini hilang
file-ignored-line = baris "{ $text }" diabaikan
    .fix = awali dengan # agar peringatan ini hilang
file-no-such-board = tidak ada papan bawaan bernama "{ $name }"
    .fix = sebut papan seperti classic, atau pakai kunci "name" untuk judul
file-nothing-to-remove = papan yang disertakan tidak punya apa pun di "{ $cell }" untuk dihapus
    .fix = sebut kotak awalnya, setelah baris seperti board = "classic"
file-not-one-value = { $key } tidak boleh berupa daftar atau tabel
    .fix = isi satu nilai
file-bad-value = { $key } tidak boleh "{ $text }"
    .fix = { $fix }
file-given-twice = { $key } ditulis dua kali, dan berbeda di baris { $line }
    .fix = hapus salah satu
file-rows-alone = jumlah baris, { $rows }, belum cukup untuk menentukan ukuran papan
    .fix = isi cells, atau rows beserta columns
file-rows-disagree = ukuran { $cells } tidak sama dengan { $rows } baris kali { $columns } kolom
    .fix = isi cells, atau rows beserta columns
file-size-is-side = papan { $side } kotak tidak punya kotak { $highest }, jadi { $side } mungkin panjang sisinya
    .fix = jika begitu, tulis ukurannya { $cells }
file-maybe-size = "{ $text }" mungkin berarti papan berisi { $cells } kotak
    .fix = tulis ukurannya, seperti "cells: { $cells }" atau "cells: 100"

## Labels

file-no-labels = file tidak berisi label
    .fix = tulis satu per baris, mulai dari kotak 1
file-bad-label = "{ $text }" bukan satu label untuk satu kotak
    .fix = tulis satu label per baris, atau nomor kotak lalu labelnya
file-two-labels = kotak { $cell } punya dua label
    .fix = hapus salah satu
file-too-many-labels = labelnya lebih banyak daripada kotak di papan terbesar
    .fix = sisakan paling banyak { $most }

## Questions that stop a file

file-no-questions = file tidak berisi soal yang bisa dimainkan
    .fix = tulis satu per baris, dengan tab sebelum tiap jawaban
file-too-many-questions = file berisi terlalu banyak soal
    .fix = sisakan paling banyak { $most }
file-questions-in-board = file jenis ini berisi satu papan utuh
    .fix = buka sebagai papan, atau taruh soalnya di spreadsheet atau file teks
file-needs-header = isi tiap kolom tidak jelas
    .fix = tambahkan baris pertama yang menamai tiap kolom Question, Answer, atau Wrong
file-question-column = isi kolom "{ $column }" tidak jelas
    .fix = namai satu kolom Question dan lainnya Answer atau Wrong, atau hapus kolom itu
file-no-key-column = tidak ada tanda pilihan mana yang benar
    .fix = tambahkan kolom bernama Correct answer, atau namai kolomnya Answer dan Wrong
file-extra-field = "{ $question }" punya lebih banyak kolom daripada baris judul
    .fix = apit teks yang berkoma dengan tanda kutip ganda, atau namai kolom lainnya
file-no-such-choice = "{ $key }" bukan salah satu pilihan di "{ $question }"
    .fix = tulis huruf, nomor, atau teks salah satu pilihan
file-two-keys = di "{ $question }", kunci "{ $key }" bisa berarti jawaban "{ $one }" atau jawaban "{ $other }"
    .fix = tulis huruf pilihan yang benar, misalnya B
file-braces = jawaban "{ $question }" tidak diapit tepat sepasang kurung kurawal
    .fix = tutup kurungnya, dan beri baris kosong di antara soal, tetapi jangan di dalam soal

## Questions that are left out

file-no-text = soal tanpa teks dilewati
    .fix = tulis soalnya, atau hapus jawabannya
file-long-question = "{ $question }" dilewati karena terlalu panjang
    .fix = batasi sampai { $text } karakter, dan { $answers } jawaban sepanjang { $answer } karakter
file-no-right-answer = "{ $question }" dilewati karena tidak ada jawaban yang ditandai benar
    .fix = tandai salah satu
file-right-and-wrong = "{ $question }" dilewati karena "{ $answer }" benar sekaligus salah
    .fix = hapus salah satunya
file-spoilt-cell = "{ $question }" dilewati karena spreadsheet tampaknya mengubah satu sel menjadi "{ $text }"
    .fix = format sel sebagai teks, lalu ketik lagi, dengan kata lain jika perlu
file-matching = "{ $question }" dilewati karena soal menjodohkan tidak bisa dimainkan
    .fix = buat satu soal untuk tiap pasangan
file-range = "{ $question }" dilewati karena jawabannya berupa rentang angka
    .fix = beri satu angka, atau daftar pilihan
file-several-at-once = "{ $question }" dilewati karena beberapa jawaban harus dipilih sekaligus
    .fix = buat agar satu jawaban sudah cukup
file-wildcard = "{ $question }" dilewati karena * di jawabannya berarti teks apa saja
    .fix = tulis tiap jawaban yang benar
file-picture = "{ $question }" dilewati karena perlu gambar atau suara
    .fix = tanyakan dengan kata-kata saja
file-description = "{ $question }" dilewati karena berupa keterangan, bukan soal
    .fix = akhiri dengan sepasang kurung kurawal agar menjadi soal
file-unplayable = "{ $question }" dilewati karena jenis "{ $kind }" tidak bisa dimainkan
    .fix = beri satu jawaban, atau daftar pilihan
file-title-left-out = "{ $text }" dilewati karena tampaknya sebuah judul
    .fix = jika itu soal, akhiri dengan tanda tanya
file-column-left-out = kolom "{ $column }" dilewati
    .fix = namai Answer atau Wrong jika berisi jawaban
file-sheet-left-out = lembar ini dilewati karena tidak punya baris judul seperti lembar lain
    .fix = jika berisi soal, tambahkan baris pertama dengan Question dan Answer
