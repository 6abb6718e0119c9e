cricket-title = Kriket jari
cricket-pitch = Pilih angka untuk mencetak poin, sampai lawan menebaknya
cricket-option-overs = Batas over untuk tiap pihak, enam bola per over (bawaan tanpa batas)
cricket-option-wickets = Jumlah nyawa tiap pemukul (bawaan 1)
cricket-figure-runs = poin
cricket-figure-best-score = skor terbaik
cricket-figure-average = poin per nyawa
cricket-figure-strike-rate = poin per 100 bola
cricket-figure-wickets = nyawa direbut
cricket-table-runs = Poin kriket jari
cricket-table-wickets = Nyawa direbut di kriket jari
cricket-help =
    {""}**🏏 Kriket jari**
    Ini permainan tebak-tebakan! Satu orang memukul, satu lagi melempar. Untuk tiap bola, kalian diam-diam memilih angka 1 sampai 6.
    🏃 **Angka berbeda:** pemukul dapat poin sebanyak angkanya.
    💥 **Angka sama:** pemukul kehilangan nyawanya dan gugur.
    Lalu kalian bertukar, dan **poin terbanyak menang.** Skor `14/1` berarti 14 poin dan 1 nyawa hilang.
    Bisa dimainkan sampai 23 orang, dalam dua tim.
    -# Untuk mengetik langkah, pakai `/move` dengan kata-kata di tombolnya.
cricket-heading-super-over = Kriket jari · babak tambahan { $number }
cricket-wickets-each = { $wickets } nyawa per orang
cricket-overs = { $overs } over ({ $balls } bola)
cricket-everybody-plays = semua main
cricket-runs = { $runs } poin
cricket-balls = { $balls } bola
cricket-wickets = { $wickets } nyawa
cricket-wickets-and-balls = { $wickets } dan { $balls } bola
cricket-legend = `6(2)` berarti 6 poin dari 2 bola. `1-9` berarti merebut 1 nyawa dan kebobolan 9 poin. `*` sedang memukul, `>` sedang melempar, dan `+` memukul untuk kedua tim.
cricket-runs-scored = Poin dicetak: { $players }.
cricket-wickets-taken = Nyawa direbut: { $players }.
cricket-score = { $side }: { $runs } dari { $balls }, kehilangan { $wickets }.
cricket-super-over = Babak tambahan { $number }:
cricket-over = Beberapa bola terakhir: { $balls }.
cricket-over-wicket = nyawa hilang
cricket-shown = { $one } memilih { $first }, dan { $other } memilih { $second }.
cricket-button-call = { $parity ->
    [odd] Ganjil
   *[even] Genap
}
cricket-button-choose = { $role ->
    [bat] Pukul
   *[bowl] Lempar
}
cricket-meaning-call = { $parity ->
    [odd] Pilih ganjil
   *[even] Pilih genap
}
cricket-meaning-choose = { $role ->
    [bat] Pilih memukul dulu
   *[bowl] Pilih melempar dulu
}
cricket-meaning-show = Pilih { $number }
cricket-to-call = { $who ->
    [you] Kita undi dulu siapa yang memukul. Pilih ganjil atau genap?
   *[other] Kita undi dulu siapa yang memukul. { $name }, pilih ganjil atau genap?
}
cricket-called = { $who ->
    [you] { $parity ->
        [odd] Kamu memilih ganjil.
       *[even] Kamu memilih genap.
    }
   *[other] { $parity ->
        [odd] { $name } memilih ganjil.
       *[even] { $name } memilih genap.
    }
}
cricket-tossing = { $parity ->
    [odd] { $one } dan { $other }, masing-masing pilih angka. Kalau jumlahnya ganjil, { $one } menang undian.
   *[even] { $one } dan { $other }, masing-masing pilih angka. Kalau jumlahnya genap, { $one } menang undian.
}
cricket-tossing-alone = { $parity ->
    [odd] Pilih angka. Kalau jumlahnya ganjil, kamu menang undian.
   *[even] Pilih angka. Kalau jumlahnya genap, kamu menang undian.
}
cricket-toss-total = { $parity ->
    [odd] { $sum }, berarti ganjil.
   *[even] { $sum }, berarti genap.
}
cricket-toss-won = { $who ->
    [you] { $total } Kamu menang undian!
   *[other] { $total } { $name } menang undian!
}
cricket-to-choose = { $who ->
    [you] Mau memukul dulu (cetak poin) atau melempar dulu (gugurkan lawan)?
   *[other] { $name }, mau memukul dulu (cetak poin) atau melempar dulu (gugurkan lawan)?
}
cricket-ball-wicket = Angka sama! { $bowler } merebut satu nyawa, tapi { $batter } lanjut memukul.
cricket-ball-bowled = KENA! { $bowler } menebak angka { $batter }.
cricket-ball-caught = KENA! Angkanya sama, jadi { $bowler } menggugurkan { $batter }.
cricket-ball-fence = ENAM! Pukulan { $batter } melewati pagar sekolah.
cricket-ball-roof = ENAM! Bola { $batter } mendarat di genteng.
cricket-ball-drive = EMPAT! Pukulan { $batter } melesat melewati { $bowler }.
cricket-ball-gap = EMPAT! Pukulan mantap, { $batter }!
cricket-ball-single = { $batter } mencetak 1 poin.
cricket-ball-worked = { $batter } mencetak { $runs } poin.
cricket-ball-run = { $batter } berlari dan dapat { $runs } poin.
cricket-ball-zero = { $batter } memilih 0 dan mencuri angka { $runs } milik { $bowler }!
cricket-retires = Jatah { $batter } habis, tapi nanti di akhir boleh memukul lagi.
cricket-team = Tim { $captain }
cricket-how-to-score = Pemukul dapat poin sebanyak angkanya. Kalau angka pelempar sama, satu nyawa hilang. Setelah { $wickets } hilang, kalian bertukar. Poin terbanyak menang.
cricket-how-to-score-zero = Pemukul dapat poin sebanyak angkanya, atau angka pelempar kalau memilih 0. Angka sama, satu nyawa hilang. Setelah { $wickets } hilang, kalian bertukar.
cricket-score-explained = Skor `{ $runs }/{ $wickets }` berarti poin yang dicetak, lalu nyawa yang hilang.
cricket-setting = Sudah { $runs } poin, sisa { $left }.
cricket-innings-over = { $who ->
    [you] Saatnya bertukar! Kamu butuh { $runs } untuk menang.
   *[other] Saatnya bertukar! { $side } butuh { $runs } untuk menang.
}
cricket-chasing = Target { $target }: { $runs } poin lagi untuk menang, sisa { $left }.
cricket-chased = { $who ->
    [you] Kamu butuh { $target }, dan mencetak { $runs }.
   *[other] { $side } butuh { $target }, dan mencetak { $runs }.
}
cricket-scores-level = Skor sama! Babak tambahan jadi penentu: masing-masing enam bola lagi, dan dua nyawa untuk tiap pemukul.
cricket-facing = { $batter } memukul dan { $bowler } melempar. Masing-masing pilih angka.
cricket-facing-alone = { $role ->
    [bat] Kamu memukul. Pilih angka.
   *[bowl] Kamu melempar. Coba tebak angka lawan.
}
cricket-one-has-picked = { $name } sudah memilih. { $waiting }, pilih angka!
cricket-wins-by-runs = { $who ->
    [you] 🏆 Kamu menang dengan selisih { $runs }!
    [computer] Komputer menang dengan selisih { $runs }. Permainan yang seru!
   *[other] 🏆 { $side } menang dengan selisih { $runs }!
}
cricket-wins-by-wickets = { $who ->
    [you] 🏆 Kamu menang dengan sisa { $wickets }!
    [computer] Komputer menang dengan sisa { $wickets }. Permainan yang seru!
   *[other] 🏆 { $side } menang dengan sisa { $wickets }!
}
cricket-wins-by-forfeit = 🏆 { $side } menang, karena lawannya keluar.
cricket-unreadable = Aku tidak mengerti langkah { $typed }. Ketik tulisan di salah satu tombol, misalnya angka.
cricket-no-such-pick = Pilih angka 1 sampai 6, bukan { $number }.
cricket-pick-is-final = Kamu sudah memilih dan tidak bisa menggantinya. Sekarang tunggu lawan.
cricket-not-your-turn = Belum giliranmu. Lihat di papan siapa yang sedang main.
cricket-call-first = Undian dulu. Pilih ganjil atau genap.
cricket-choose-first = Kamu menang undian! Pilih memukul atau melempar.
cricket-pick-now = Sekarang saatnya memilih angka.
cricket-option-numbers = Angka yang boleh dipilih (bawaan 1 sampai 6). Dengan 0, pemukul dapat angka pelempar
cricket-numbers-to-six = angka 1 sampai 6
cricket-numbers-to-ten = angka 1 sampai 10
cricket-numbers-from-zero = angka 0 sampai 6
cricket-pick-from = Di laga ini, pilih angka { $least } sampai { $most }.
cricket-best-batter = 🏏 Pemukul terbaik: { $name }, dengan { $runs }.
cricket-best-bowler = 🎯 Pelempar terbaik: { $name }, merebut { $wickets }.
cricket-review-title = Ulasan · apa kamu mudah ditebak?
cricket-review-favourite = 🔎 { $name } memilih angka { $number } pada { $times } dari { $picks } bola. Angka favorit mudah ditebak!
cricket-review-after = 🔎 Setelah angka { $highest }, { $name } memilih { $number } sebanyak { $times } dari { $picks } kali.
cricket-review-no-habit = Aku tidak melihat kebiasaan dalam { $picks } pilihan { $name }.
cricket-review-no-habits = Aku tidak melihat kebiasaan dalam pilihan siapa pun.
