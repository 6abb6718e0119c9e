command-daily = 오늘의 토끼 퍼즐 풀기. 모두 같은 맵에서 여섯 번 안에 최단 기록을 맞춰요
command-trail = 나만 보는 게임판에서 토끼 퍼즐 64개가 이어진 오솔길 걷기
command-race = 같은 토끼 맵에서 모두와 레이스. 가장 적은 수로 풀면 이겨요
command-games = 내 게임과 나를 기다리는 게임 보기
command-move = 이 채널의 게임에 수 입력하기
command-board = 게임판을 채팅 맨 아래에 다시 올리기
command-resign = 기권하기, 대기실 나가기 또는 도전 취소하기
command-stop = 이 채널의 게임을 기록 없이 중단하기 (메시지 관리 권한 필요)
command-hint = 혼자 하거나 컴퓨터와 할 때 가장 좋은 수 물어보기
command-tournament = 토너먼트나, 모두가 계속 뛰는 아레나 열기
command-stats = 이 서버에서 나나 친구의 전적 보기
command-leaderboard = 이 서버의 랭킹 보기
command-look = 내 게임판 모양을 문자, 이모지, 글 중에서 고르기
command-settings = 이 서버의 Recess 설정하기
command-forget = Recess가 아는 내 정보 모두 지우기
command-help = 게임 방법 알아보기
option-opponent = 도전할 상대. 비워 두면 누구나 참가할 수 있어요
option-opponent-or-computer = 도전할 상대. 저를 고르면 컴퓨터와 하고, 비워 두면 누구나 참가할 수 있어요
option-level = 이 난이도의 컴퓨터와 하기 (기본값: 보통)
option-best-of = 시리즈를 몇 판 승부로 할지
option-seed = 아무 숫자. 숫자가 같으면 같은 맵이 나와요
option-move = 내가 둘 수
option-member = 누구의 전적을 볼지 (기본값: 나)
option-table = 어떤 랭킹을 볼지 (기본값: 각 랭킹의 상위권)
option-season = 지난 시즌의 번호
option-look = 문자, 이모지 또는 스크린 리더용 글
option-help = 읽을 페이지
option-tournament-game = 겨룰 게임
option-format = 토너먼트(기본값) 또는 모두가 계속 뛰는 아레나
option-day = 시작할 요일. 시각도 함께 정해야 해요
choice-day = { $day ->
    [today] 오늘
    [monday] 월요일
    [tuesday] 화요일
    [wednesday] 수요일
    [thursday] 목요일
    [friday] 금요일
    [saturday] 토요일
   *[sunday] 일요일
}
option-at = 자동으로 시작할 시각 (예: 20:00, 8pm)
option-zone = 그 시각의 시간대. 도시를 영어로 입력하세요 (예: Seoul)
option-weekly = 매주 반복하기. 이벤트 관리하기 또는 서버 관리하기 권한이 필요해요
option-arena-minutes = 아레나를 몇 분 동안 열지 (기본값: 30)
option-time = 한 수의 제한 시간. 1시간 이상이면 전용 스레드가 생겨요
option-trail-level = 이미 도달한 레벨이나 각 장의 첫 레벨 (기본값: 아직 못 푼 첫 레벨)
option-race-map = 덤불과 얼음이 있는 정원(기본값), 과수원 또는 탁 트인 들판
option-race-draw = 맵 직접 그리기
option-race-difficulty = 쉬움, 보통(기본값) 또는 어려움
option-race-minutes = 레이스를 몇 분 동안 열지 (기본값: 5, 하루 종일은 1440)
choice-level = { $level ->
    [easy] 쉬움
   *[normal] 보통
    [perfect] 최강
}
choice-look = { $look ->
   *[letters] 문자
    [emoji] 이모지
    [words] 글
}
choice-format = { $format ->
   *[knockout] 토너먼트
    [arena] 아레나
}
