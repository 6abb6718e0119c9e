button-garden = 얼음에서 놀기
button-orchard = 과수원 해 보기
button-gardens = 얼음과 과수원
button-edit-the-map = 맵 고치기
button-levels = 레벨 목록
button-yesterday = 어제의 퍼즐
button-race-again = 다시 레이스
private-board-closed =
    그 게임판은 닫혔어요.
    `/trail` 또는 `/daily`로 새로 열어 보세요.
title-and-map = { $title } · { $map }
daily-as-practice = { $title } · 연습
daily-forgiven = 어제는 쉬었지만 연속 기록은 이어져요! 일주일에 하루는 쉬어도 돼요.
daily-post-heading =
    📅 **{ $title }**
    { $map ->
        [orchard] 모두 같은 맵이에요. 여섯 번 안에 최단 기록을 맞춰 보세요.
       *[other] 모두 같은 맵이고, 시도는 한 번뿐이에요.
    }
daily-post-be-first = 아직 아무도 못 풀었어요. 가장 먼저 풀어 보세요!
daily-post-home = 지금까지 푼 사람:
daily-post-group = 🥕 { $score }: { $names }
daily-points = { $points }포인트
daily-moves = { $moves }수
daily-post-champions = { $count ->
        [1] 👑 지난주 우승은 { $score }를 얻은 { $names }!
       *[other] 👑 지난주 공동 우승은 { $score }씩 얻은 { $names }!
    }
list-more = …외 { $count }명
daily-post-streak = 🔥 이 서버는 { $days }일 연속으로 풀었어요!
daily-post-yesterday = 어제는 { $count }명이 풀었어요. 최고 기록은 { $names }의 { $score }예요.
trail-not-reached = 그 레벨은 아직 열리지 않았어요. { $level }레벨을 먼저 푸세요.
trail-hint-cost = 힌트를 쓰면 이번 시도에서는 별을 두 개까지만 받아요.
trail-levels = {"**"}오솔길** · ⭐ { $stars }/{ $most }
trail-chapter-stars = 🐾 { $chapter } · ⭐ { $stars }/{ $most }
trail-choose = 레벨 고르기 ({ $first }~{ $last })
trail-level-choice = 레벨 { $level } · { $chapter } { $stars }
race-title = 레이스 · { $map }
race-open =
    🏁 **{ $title }**
    ‘플레이’를 누르면 맵이 보여요. 시도는 한 번뿐이에요. 가장 적은 수로 풀면 이기고, 같으면 더 빠른 쪽이 이겨요.
race-ends = 레이스는 { $when } 끝나요.
race-playing = 🐇 { $count }명이 아직 푸는 중
race-place = { $place } { $name } · { $moves }수, { $time }
race-won = 🏆 { $name } 님 승리! 이렇게 풀었어요:
race-nobody = 시간이 끝났고, 아무도 못 풀었어요. 이렇게 풀면 돼요:
race-drawn-by = ✏️ { $name } 님이 그린 맵이에요.
race-your-own-map = 직접 그린 맵이라 순위에는 들지 않아요.
drawing-title = 나만의 맵 그리기
drawing-label = r 토끼, c 당근, O 굴, # 덤불, . 얼음
drawing-example = 10칸씩 10줄까지, 풀밭은 - 기호예요. 예: r - . . O # c
drawing-key = `r` 토끼, `c` 당근, `O` 굴, `#` 덤불, `.` 얼음, `-` 풀밭. 게임판의 이모지도 쓸 수 있어요.
drawing-no-yards = 정원이나 과수원만 그릴 수 있어요. `map` 옵션에서 둘 중 하나를 고르세요.
drawing-not-weekly = 직접 그린 맵으로는 한 번만 레이스할 수 있으니 `weekly` 옵션을 빼세요.
drawing-no-difficulty = 난이도는 그리기 나름이니 `difficulty` 옵션을 빼세요.
race-your-try = 시도는 한 번뿐이에요. 레이스는 { $when } 끝나요.
race-your-place = 걸린 시간은 { $time }. { $count }명 중 { $place }위예요.
race-one-try = 레이스에서는 모두 힌트 없이 한 번만 시도해요.
race-is-full =
    미안해요. 이 레이스는 { $most }자리가 다 찼어요.
    `/race`로 새로 시작해 보세요.
race-is-over =
    그 레이스는 끝났어요.
    `/race`로 새로 시작해 보세요.
