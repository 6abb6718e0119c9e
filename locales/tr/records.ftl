result-ratings = Reytingler: { $changes }
rating-new = { $rating } (yeni)
result-over-daily-limit = Her gün aranızdaki yalnızca ilk { $games } oyun reytinglerinizi değiştirir.
result-head-to-head = Aranızdaki tüm galibiyetler: { $first } { $won }, { $second } { $lost }{ $drawn ->
    [0] {""}
   *[other] , beraberlik { $drawn }
}
stats-title = { $place ->
   *[server] { $name } · bu sunucudaki istatistikleri
    [dm] { $name } · DM istatistikleri
}
stats-game = { $against ->
   *[people] İnsanlara karşı { $game }
    [computer] Bilgisayara karşı { $game }
}
stats-score = { $won } galibiyet, { $lost } yenilgi, { $drawn } beraberlik
stats-streak = galibiyet serisi { $now } (rekor { $best })
stats-rating = reyting { $rating }
stats-level-beaten = { $level ->
    [easy] kolayda yendi
   *[normal] normal zorlukta yendi
    [perfect] kusursuzda yendi
}
stats-level-held = { $level ->
    [easy] kolayda berabere kaldı
   *[normal] normal zorlukta berabere kaldı
    [perfect] kusursuzda berabere kaldı
}
stats-figure = { $label } { $value }
stats-head-to-head = Arkadaşlara karşı
stats-rival = { $name }: { $score }
stats-daily = 📅 Günün bulmacası serisi: { $days } (rekor { $best })
stats-trail = 🐾 Patika: { $won }/{ $levels } seviye çözüldü, ⭐ { $stars }
stats-titles = 🏆 Şampiyonluklar: { $titles }
stats-none = Henüz oyun yok. Bir oyun bitir, burada görünsün!
stats-only-your-own = DM'de yalnızca kendi istatistiklerini gösterebilirim. Ortak bir sunucunuzda sor.
button-post = Buraya gönder
table-ratings = { $game } reytingleri
table-daily-name = Günün bulmacası
table-week = Bu hafta
table-last-week = Geçen hafta
table-week-title = Bulmaca haftaları
leaderboard-row = { $place } { $name } · { $figure } · { $games } oyun
leaderboard-daily-row = { $place } { $name } · { $score }
leaderboard-week-legend = İdeali ilk denemede yakalamak 7 puan, sonraki her deneme bir puan düşürür. Diğer çözümler 1 puan. Pazartesiden pazara en iyi beş günün sayılır.
leaderboard-empty = Henüz kimse yok. İlk sen ol!
leaderboard-legend = Listede kalmak için 30 günde en az bir kez oyna.
leaderboard-season = { $season }. sezon böyle bitti.
leaderboard-in-a-dm = Sıralamalar sunucular içindir. DM'deki sonuçların için `/stats` kullan.
leaderboard-unknown = { $name } diye bir sıralamam yok.
page-of = Sayfa { $page }/{ $pages }
settings =
    ## Ayarlar
    Bu hâlimle de çalışırım, yalnızca istediğini değiştir. Yeni süre yalnızca yeni oyunlarda geçerli olur. { $season }. sezondasınız.
    Beni bazı kanallarla sınırlamak için onları Sunucu Ayarları > Entegrasyonlar > Recess bölümünden seç.
settings-unranked = Sıralamalarda gizlenenler: { $names }
settings-need-permission = Ayarlarımı değiştirmek için Sunucuyu Yönet iznin olmalı.
settings-time = Hamle süresi: { $wait }
settings-time-default = Hamle süresi: { $wait } (varsayılan)
settings-language = Dil: { $language }
settings-language-default = Dil: oyunu başlatanın dili
settings-daily-channel = Günün bulmacası için kanal
settings-daily-failed = ⚠️ Günün bulmacasını kanalına gönderemiyorum. Bana orada Kanalı Görüntüle ve Mesaj Gönder izinlerini ver.
settings-daily-gone = ⚠️ Günün bulmacasının kanalı silinmiş. Gönderilerin sürmesi için başka bir kanal seç.
settings-daily-refused = ⚠️ Günün bulmacasını kanalına gönderemiyorum: { $why }.
settings-daily-paused = Burada bir haftadır kimse oynamadığı için günlük gönderilere ara verdim. Biri oynar oynamaz geri gelecekler.
settings-rankings = Bu sunucunun sıralamalarında gizlemek ya da yeniden göstermek için bir üye seç. Oyunları rakipleri için yine sayılır.
settings-house-rules =
    ## Özel kurallar
    Başlatan kişi başkasını seçmezse buradaki yeni oyunlar bunlarla oynanır.
button-pins = Sabitleme: { $state ->
   *[on] açık
    [off] kapalı
}
button-pings = Etiket: { $state ->
   *[on] açık
    [off] kapalı
}
button-house-rules = Özel kurallar
button-new-season = Yeni sezon
button-rankings = Oyuncu gizle
button-end-season = Sezonu bitir
season-are-you-sure = { $season }. sezonu bitirmek istiyor musun? Son sıralamaları buraya göndereceğim ve herkesin reytingi baştan başlayacak. Bu geri alınamaz.
season-already-ended = O sezon zaten bitti.
season-ended = 🏁 { $season }. sezon bitti, reytingler baştan başlıyor! Geçmişe bakmak için `/leaderboard` komutunu `season` seçeneğiyle kullan.
