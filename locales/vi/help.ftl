help =
    ## Recess
    Chào bạn! Mình mang các trò giờ ra chơi vào ngay khung chat. Bấm một trò để học và chơi nhé.
help-game = { $emoji } { $command } { $pitch }
help-trail = 🐾 `/trail` Giải 64 câu đố thỏ, từ dễ đến hóc búa
help-race = 🏁 `/race` Đua với bạn bè trên cùng một bản đồ thỏ
help-daily = 📅 `/daily` Cùng mọi người giải câu đố thỏ hôm nay
help-contact = Có trục trặc? Hãy báo người vận hành mình: { $contact }
help-commands =
    ## Các lệnh
    Chỉ bấm nút là chơi được, nhưng các lệnh này cũng có ích.
    `/games` cho biết ván nào đang chờ bạn.
    `/move` để gõ nước đi.
    `/board` đăng lại bàn chơi ở cuối cuộc trò chuyện.
    `/hint` mách nước đi hay nhất.
    `/resign` để bỏ cuộc.
    `/tournament` mở một giải đấu.
    `/stats` và `/leaderboard` cho xem thành tích mọi người.
    `/look` đổi sang emoji, hoặc lời cho trình đọc màn hình.
    `/forget` xóa mọi điều mình biết về bạn.
    `/help` dạy bạn cách chơi.
    Điều hành viên có thể dùng `/stop` để dừng ván, và `/settings` để cài đặt.
help-privacy =
    ## Quyền riêng tư
    Mình không đọc được tin nhắn của bạn. Mình chỉ thấy các lệnh và nút bạn dùng, và không chia sẻ gì với ai ngoài Discord.
    Mình giữ ID, tên, kết quả, hệ số, danh hiệu, chuỗi, sao và kiểu bàn chơi của bạn cho đến khi bạn bảo mình quên bạn. Các nước đi của một ván được giữ 30 ngày.
    `/forget` xóa tất cả những thứ đó, ở mọi máy chủ. Lệnh này không xóa được tin nhắn đã đăng hay bản sao lưu của người vận hành.
    Với việc khác, hãy hỏi người vận hành mình. Hồ sơ của mình có liên kết tới chính sách đầy đủ của họ.
button-commands = Các lệnh
button-privacy = Quyền riêng tư
button-back = Quay lại
button-play = Chơi
button-trail = Vào hành trình
button-lobby = Chơi với bạn bè
button-play-todays = Câu đố hôm nay
