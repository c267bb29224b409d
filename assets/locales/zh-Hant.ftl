### Traditional Chinese. Translated by a model from en.ftl; no native reader has checked it.

## This language, as the options name it in every language

language-name = 繁體中文

## Names. Each place, boss, attack and claw has one, found by its own name in the code

place-shallows = 淺灘
    .heading = 第一關
    .motto = 小小的蝦，大大的鉗
place-kelp = 海藻森林
    .heading = 第二關
    .motto = 洋流會帶偏子彈，也會帶偏氣泡
place-trench = 海溝
    .heading = 第三關
    .motto = 當心黑暗中的眼睛
place-aquarium = 水族箱
boss-pufferfish = 河豚「風箱」
    .name = 風箱
    .kind = 河豚
boss-hermit-crab = 寄居蟹「老房客」
    .name = 老房客
    .kind = 寄居蟹
boss-urchin = 海膽「刺薊」
    .name = 刺薊
    .kind = 海膽
boss-moray = 海鱔「獰笑」
    .name = 獰笑
    .kind = 海鱔
boss-siphonophore = 管水母「眾生」
    .name = 眾生
    .kind = 管水母
boss-anglerfish = 鮟鱇魚「點燈人」
    .name = 點燈人
    .kind = 鮟鱇魚
attack-puff = 氣鼓鼓
attack-hiccups = 連環嗝
attack-pincers = 雙鉗夾擊
attack-whorl = 螺旋紋
attack-sandcastle = 沙堡
attack-moving-house = 喬遷之喜
attack-pincushion = 萬針齊發
attack-dandelion = 海中蒲公英
attack-slither = 蛇行
attack-second-jaw = 第二副顎
attack-undertow = 暗流
attack-lunge = 猛撲
attack-colony = 群體
attack-stinging-net = 毒刺之網
attack-lure = 虛假星空
attack-searchlight = 探照燈
attack-black-smokers = 黑煙囪
attack-maelstrom = 大漩渦
attack-last-light = 最後的光
claw-pistol = 槍鉗
    .help = 爆鉗範圍大，射擊呈扇形散開。
claw-needle = 針鉗
    .help = 爆鉗範圍小，連鎖更長，射擊筆直向前。

## Words that several screens share

easy = 簡單
normal = 普通
hard = 困難
difficulty-in-a-sentence = { $difficulty ->
        [easy] 簡單
        [hard] 困難
       *[normal] 普通
    }
difficulty = 難度
no-medal = 無獎牌
bronze = 銅牌
silver = 銀牌
gold = 金牌
bronze-target = 擊破即得銅牌
silver-target = { $score } 分得銀牌
gold-target = { $score } 分、無傷且連鎖達到 { $chain } 得金牌
gold-needs-chain = 金牌需要連鎖達到 { $chain }，這次是 { $made }
gold-needs-no-hit = 金牌需要全程無傷
not-practised = 尚未練習
clears = 嘗試 { $attempts } 次，通過 { $clears } 次
two-sentences = { $first }。{ $second }。
tide-number = 第 { $tide } 潮
twist-sinking = 氣泡下沉
    .rule = 氣泡會往下沉，要向下追。
twist-blackout = 一片漆黑
    .rule = 每片海域都和海溝一樣黑。
twist-feast = 氣泡盛宴
    .rule = 連鎖的氣泡蓄力加倍，擦彈不能蓄力。
twist-needle = 借用針鉗
    .rule = 所有人都使用針鉗。
twist-drift = 沿岸流
    .rule = 水流把子彈和氣泡帶向右邊。
twist-close-shave = 擦身而過
    .rule = 擦彈蓄力快得多，連鎖的氣泡不能蓄力。
twist-fizz = 汽水
    .rule = 氣泡上升很快，但遠遠就能接住。
twist-spring = 大潮
    .rule = 從第 3 潮開始。
seed-number = 種子 { $seed }
done = 完成
select = 確定
change = 調整
back = 返回

## The title

play = 開始遊戲
    .help = 共三關，從陽光下的沙地一路潛入海溝。
riptide = 激流
    .help = 越來越快，最長十分鐘。每天一場新的潮汐。
trainer = 練習模式
    .help = 練習任一關卡或招式，挑戰獎牌。
how-to-play = 玩法說明
    .help = 擦彈，爆鉗，再追上氣泡。
scores = 排行榜
    .help = 各模式、各難度的前十名。
options = 設定
    .help = 聲音、操作、舒適度與速度。
aquarium = 水族箱
    .detail = 看看遊戲內部如何運轉
    .help = 一座平靜的水族箱，可以親手調節氣泡所用的物件池。
credits = 製作資訊
    .help = Tidepool 是用什麼做成的。
quit = 離開遊戲
    .help = 回到岸上。
medals-won = 獎牌 { $won } / { $all }

## Beginning a run

descent = 下潛
    .subtitle = 共三關，約十分鐘
easy-help = 子彈更少更慢，中彈後補救的時間更長。初次接觸彈幕遊戲，請從這裡開始。
normal-help = 一場公平的較量，大膽爆鉗必有回報。
hard-help = 又密又快，毫不留情。每個招式都另有變化。
tide-of = { $day } 的潮汐
par = 標準分 { $score }
todays-best = 今日最佳，到達第 { $tide } 潮
claw = 蝦鉗
second-claw = 第二種蝦鉗
    .locked = 未解鎖
    .help = 以任一難度通關故事模式即可獲得。

## The trainer

trainer-medals = { $difficulty }難度：獎牌 { $won } / { $all }，金牌 { $gold } 枚
trainer-difficulty-help = 每個難度各有一套獎牌，在這裡或故事模式中都能獲得。
whole-stage = 整關
    .help = 包含道中和兩個 Boss
best-chain-of = 最高連鎖 { $chain }
begin = 開始
    .help = 隨時可以回溯 3 秒或重來。
practice-difficulty-help = 每個難度各有目標和紀錄。
shot-level = 火力等級
    .usual = 標準（{ $level }）
    .help = 火力越弱，招式持續越久。只有標準火力能獲得獎牌。
invincible = 無敵
    .help = 中彈沒有損失。無法獲得獎牌，全程未中彈才算通過。
speed = 速度
    .help = 放慢速度來熟悉彈幕。減速時不計通過，也沒有獎牌。
target-bronze = 擊破
    .condition = 限時內
target-points = 分
target-gold-condition = 無傷，連鎖 { $chain }
target-won = ✓ 已獲得
target-won-earlier = ✓ 舊版規則
medal-of-earlier-rules = 在舊版規則下獲得，再贏一次吧
no-score-yet = 尚無成績
bests = 最高分 { $score } · 最高連鎖 { $chain }

## Options

language = 語言
    .help = 「自動」會跟隨系統或瀏覽器的語言。
automatic = 自動
music = 音樂
    .help = 音樂的音量。
effects = 音效
    .help = 其他所有聲音的音量。
mute = 靜音
    .help = 關閉所有聲音。
controls = 操作
    .help = 自訂鍵盤和手把的按鍵。
    .by-touch = 如何用手指操作。
automatic-fire = 自動射擊
    .help = 不用按住按鍵也會射擊。觸控操作時總是如此。
game-speed = 遊戲速度
    .help = 放慢整個遊戲。低於 100% 時取得的成績會加以標註。
dead-zone = 搖桿死區
    .help = 放開搖桿後角色仍在移動時，請調高此項。
full-screen = 全螢幕
    .help = 佔滿整個螢幕。
quality = 畫質
    .high = 高
    .medium = 中
    .low = 低
    .help = 簡化水面和佈景，讓較慢的裝置保持流暢。
screen-shake = 畫面震動
    .help = 中彈和爆鉗時畫面短暫震動。
reduce-flashes = 減少閃光
    .help = 讓所有閃光和閃爍更柔和。
dim-backdrop = 調暗背景
    .help = 海水更暗，子彈更醒目。
colour-blind-palette = 色盲配色
    .help = 不必分辨紅綠，也能區分子彈的顏色。
overlay = 除錯面板
    .help = 在遊戲畫面旁顯示物件池和協程。
    .off = 關閉
    .compact = 精簡
    .full = 完整

## Controls

up = 上
down = 下
left = 左
right = 右
move = 移動
fire = 射擊
snap = 爆鉗
focus = 低速
pause = 暫停
restart = 重新開始
retry = 重來
rewind = 回溯
device = 裝置
    .keyboard = 鍵盤
    .gamepad = 手把
    .help = 每個動作可以綁定兩個鍵盤按鍵和兩個手把按鍵。
reset-to-defaults = 還原預設
    .help = 還原所有鍵盤和手把按鍵。
    .done = 已還原預設按鍵
bind-key = 請按下新按鍵，或按原按鍵將其清除。按 Esc 取消。
bind-button = 請按下新按鍵，或按原按鍵將其清除。按 Start 取消。
bind-by-touch = 請在鍵盤或手把上按下新按鍵。點一下螢幕取消。
bind-no-pad = 連接手把後才能修改手把按鍵。
bind-fixed-buttons = 搖桿一律用於移動，十字鍵、A 和 B 在選單中一律有效。
bind-fixed-keys = 方向鍵、Enter 和 Esc 在選單中一律有效。
bind-wants-button = 請按手把上的按鍵。要修改鍵盤按鍵，請切換「裝置」。
bind-wants-key = 請按鍵盤上的按鍵。要修改手把按鍵，請切換「裝置」。
bind-unknown-key = 這個鍵無法綁定，請換一個。
bind-ctrl = Ctrl 由瀏覽器佔用：和 W 一起按會關閉分頁。
bind-pause = Esc 和 Start 一律用於暫停
bind-taken = { $key } 不再用於「{ $action }」
bind-swapped = 「{ $action }」與「{ $other }」的按鍵已互換
bind-needed = 「{ $action }」不能沒有 { $key }
bind-listening = 請按鍵…
by-drag = 拖曳
by-stick = 搖桿
by-arrows = 方向鍵
by-itself = 自動
by-second-finger = 第二根手指
by-click = 左鍵
by-right-click = 右鍵

## How to play

page = 頁碼
    .number = { $page } / { $pages }
help-snap-topic = 爆鉗
help-water-topic = 水裡的東西
help-graze = 擦彈
    .text = 貼著子彈掠過，為蝦鉗蓄力。最多可存三次爆鉗。
help-snap = 附近的子彈化作氣泡，並逐個引爆下一顆。連鎖所到之處，敵人都會受傷。
help-chase = 追泡
    .text = 在氣泡浮出水面前接住它們。連鎖越長，每個氣泡的分數越高。
help-you = 自機
    .text = 只有身體中央的亮點是判定點。用低速移動穿過狹窄的縫隙。
help-bullets = 子彈
    .text = 暖色、實心的會傷到你。中彈後立刻爆鉗，就能當作無事發生。
help-bubbles = 氣泡
    .text = 冷色、空心的永遠安全，既能得分，又能為蝦鉗蓄力。
help-pearls = 珍珠
    .text = 擊敗敵人後掉落。收集它們可以提升火力。
help-touch-move = 在任意位置拖曳。小蝦會跟著手指的動作移動，手指不必擋住它。
help-touch-fire = 會一直自動射擊。
help-touch-snap = 用第二根手指輕觸螢幕，或輕觸「爆鉗」按鈕。
help-touch-focus = 「低速」按鈕可切換為慢速移動和集中射擊，再點一下恢復。
help-mouse = 也可以用滑鼠：按住左鍵射擊，拖曳來移動，右鍵爆鉗。

## Credits

credits-version = 版本 { $version }
credits-own = 程式碼、生物、音樂和音效均為本遊戲原創，可依 MIT 或 Apache 2.0 授權條款使用。中文由模型翻譯，未經母語人士校對。
credits-built-on = 技術基礎
    .text = 使用 Rust 撰寫：macroquad 和 miniquad 負責視窗，hecs 管理實體，quad-rand 產生亂數，resvg 繪製美術，miniaudio 播放聲音。
credits-typefaces = 字型
    .text = Inter（© The Inter Project Authors）和 Noto Sans CJK（© Adobe），均採用 SIL Open Font License 1.1。
credits-notices = 授權聲明
    .text = 遊戲內所有內容的完整授權條款，見隨附的 NOTICES.txt。

## The top tens

top-ten = 排行榜
mode = 模式
    .story = 故事
rules = 規則
    .version = { $age }（v{ $version }）
    .current = 目前
    .earlier = 舊版
    .later = 新版
rules-current = 其他規則下的成績分開儲存
rules-earlier = 在舊版規則下取得
rules-later = 在更新版本的規則下取得
column-score = 得分
column-chain = 連鎖
column-date = 日期
column-reached = 到達
no-scores-yet = 尚無成績
reached-tide = 第 { $tide } 潮
reached-home = ★ 通關
reached-stage = { $stage ->
        [shallows] 淺灘
        [kelp] 海藻森林
        [trench] 海溝
       *[other] { $stage }
    }
short-date = { $year }/{ $month }/{ $day }

## Sharing a run

share = 分享
    .short = 整局重播都在這則訊息裡
    .long = 重播太長，訊息裝不下：請連同檔案一起傳送
copy = 複製
    .done = ✓ 已複製
    .failed = 未能複製。{ $advice }
save-file = 儲存為檔案
    .done = ✓ 已儲存為 { $location }
share-run = Tidepool「{ $name }」
share-riptide = Tidepool 激流（{ $day }，{ $twist }）
share-result = { $run }，{ $difficulty }難度：{ $score } 分{ $end ->
        [lasted] ，在第 { $tide } 潮堅持到最後
        [tide] ，到達第 { $tide } 潮
        [cleared] ，已通關
        [stage] ，到達{ $stage }
       *[other] { "" }
    }，最高連鎖 { $chain }。
share-link = 觀看或挑戰：{ $link }
share-code = 把這段代碼貼到 Tidepool 的「重播」中，即可觀看或挑戰：{ $code }
share-same-run = 來挑戰：{ $link }

## The HUD

hud-tide = 潮次
hud-score = 得分
hud-best = 最高分
hud-best-of = 最高分 { $score }
hud-race = 分差
hud-race-of = 分差 { $lead }
hud-lives = 殘機
hud-hits = ∞  中彈 { $hits }
hud-snaps = 爆鉗
hud-would-chain = 可連鎖 { $chain }
hud-reaches-boss = ×{ $chain } → Boss
hud-reaches-lure = ×{ $chain } → 誘餌燈
hud-shot = 火力
hud-level = { $level } 級
hud-best-chain = 最高連鎖
hud-grazes = 擦彈
hud-fire = 射擊
hud-snap = 爆鉗
hud-focus = 低速
hud-speed-bonus = 速攻
hud-chain = 連鎖

## In the field

banner-riptide = 激流
banner-midboss = 有什麼在靠近
banner-boss = 海水靜了下來
banner-clear = 過關
note-enraged = 狂暴！
note-out-of-time = 時間到
note-got-away = 讓它逃掉了
note-shot-level = 火力 { $level } 級
note-extra-life = 殘機增加！
note-saved = 化險為夷！
note-snap = 爆鉗！
note-no-score = 不計分
note-rewound = ◀◀ 3 秒
note-speed = 速度 { $percent }%
note-no-medal = 沒有獎牌：{ $reason }
note-no-more-score = 不再計入成績：{ $reason }
card-time-up = 時間到
card-beaten = 已擊破
card-speed = 速攻
card-no-hit = 無傷
card-any-medal = 限時內擊破即可獲得獎牌
card-best-chain = 最高連鎖 ×{ $chain }
new-day = 新的一天開始了，這是一場新的潮汐。
time-warning = 單步或慢放之後，本局不再獲得分數和獎牌。再按一次以繼續。
time-altered = 已使用單步或慢放，本局此後的分數不會儲存。

## Lessons. A key's name is drawn as a keycap

lesson-move = 移動 { $movement }  射擊 { $fire }
lesson-graze = 貼近子彈擦彈，為蝦鉗蓄力
lesson-approach = 再靠近些，讓子彈進入你的圓圈
lesson-snap = 就是現在，爆鉗！{ $snap }
lesson-lure = 射擊沒有用。讓連鎖碰到誘餌燈！
lesson-dazzled = 強光封住了蝦鉗，撐住！
lesson-chase = 接住氣泡，為蝦鉗蓄力：{ $caught }/{ $goal }
lesson-focus = { $focus } 小步慢移，更好躲彈

## The pause menu

paused = 已暫停
resume = 繼續遊戲
    .help = 回到水裡。
rewind-3-seconds = 回溯 3 秒
    .help = 回溯後不計通過，也沒有獎牌。
restart-help = 重新開始，本局已取得的成績會保留。
overlay-mode = 除錯面板：{ $mode }
    .help = 顯示遊戲的物件池和協程。
overlay-to-come = 回到遊戲後生效。
end-run = 結束本局
    .help = 到此為止，查看結果。
leave = 離開
    .help = 到此為止，本局已取得的成績會保留。

## After a run

out-of-lives = 殘機耗盡
continue = 接關
    .help = 從本關開頭繼續，得分歸零。可以獲得獎牌，但不計入排行榜。
try-again = 再試一次
    .help = 從頭開始新的一局。
practise-this-attack = 練習這個招式
practise-this-stage = 練習這一關
practise-help = { $name }，可以回溯。練習結束後會回到這裡。
results = 查看結果
    .help = 看看本局每一招的表現。
ended-early = 本局結束
ended-riptide-won = 闖過激流
ended-riptide-lost = 被潮水捲走
ended-escape = 鮟鱇魚逃走了
ended-home = 平安到家
ended-cleared = 通過
ended-beaten = 已擊破
timed-out = 逾時
best-chain = 最高連鎖
bubbles-caught = 氣泡收集率
hits = 中彈
snaps = 爆鉗
grazes = 擦彈
time = 時間
new-medals = { $count ->
        [0] 沒有新獎牌
       *[other] { $count } 枚新獎牌
    }
claw-earned = ★ 獲得了新的蝦鉗：{ $claw }
play-again = 再來一局
attack-by-attack = 各招式戰績
watch-replay = 觀看重播
choose-leave = 要離開，請選擇「離開」。
verdict-best = ★ 刷新最高分
verdict-placed = ★ 排行榜第 { $place } 名
verdict-placed-slowed = ★ 排行榜第 { $place } 名（速度 { $speed }%）
verdict-outside = 這次沒能進入前十名
verdict-nothing = 這次沒有得分
verdict-partly = 只計入前 { $score } 分：{ $reason }
verdict-aided = 未計入成績：{ $reason }
verdict-no-clear = 不算通過：{ $reason }
verdict-unsaved = 尚未儲存：目前無法寫入成績
aid-bot = 由程式代打
aid-inputs-file = 由輸入檔代打
aid-speed = 速度放慢到了 { $percent }%
aid-invincible = 開啟了無敵
aid-later-start = 不是從第一關開始
aid-continued = 使用了接關
aid-time = 除錯面板改變了時間
aid-pools = 物件池設定改變了遊戲
aid-rewound = 使用了回溯
aid-slowed = 放慢了速度
aid-shot-level = 修改了火力等級
aid-riptide = 激流模式沒有獎牌
attacks = 招式
    .subtitle = 選擇一個招式來練習
    .by-touch = 點一下看建議，再點一下開始練習
report-new-medal = { $medal ->
        [gold] 新獲得金牌
        [silver] 新獲得銀牌
       *[bronze] 新獲得銅牌
    }
report-new-best = { $medal }，並刷新了最高分
report-not-kept = { $medal }，未計入
report-timed-out = 讓連鎖碰到 Boss，才能在限時內擊破
report-aided = 不計入成績：{ $reason }
report-perfect = 已是最高榮譽
report-unfinished = 未完成
report-hits = { $count ->
        [0] 無傷
       *[other] 中彈 { $count } 次
    }
report-no-chain = 無連鎖
report-chain = 連鎖 { $chain } · 收集 { $caught }
report-no-medals = 獎牌可在故事模式和練習模式中獲得。

## Replays

replay = 重播
    .play = 播放
    .pause = 暫停
    .seek = 跳轉
    .speed = 倍速
    .seeking = 跳轉中… { $percent }%
    .cancel = 取消
    .close = 關閉
replays = 重播
    .help = 你的上一局，或朋友傳來的一局。
    .on-a-page = 也可以把 .tidepool 檔案拖到遊戲上
    .on-a-desktop = 要開啟檔案，請執行：tidepool replay FILE
    .choose = 選擇一局
last-run = 上一局
    .help = 你的最佳重播在排行榜和練習模式中。
paste = 貼上連結或代碼
    .help = 先複製朋友的訊息，整則複製即可。
    .refused = 瀏覽器不允許讀取剪貼簿。請按 Ctrl+V，或直接開啟連結
    .failed = 剪貼簿中沒有文字，或無法讀取
choose-file = 開啟檔案
    .help = 重播檔案的名稱以 .tidepool 結尾。
watch-race-share = 觀看、挑戰或分享
    .practice = 你在這裡的最佳重播。練習要完成，且沒有輔助。
    .today = 你在這場潮汐中{ $difficulty }難度的最佳成績。
replays-kept = { $count ->
        [0] 暫無重播
       *[other] { $count } 個重播
    }
watch = 觀看
race = 挑戰
race-again = 再次挑戰
race-new-best = 挑戰你的新紀錄
send-it-back = 回傳給對方
race-won = ★ 你以 { $margin } 分的優勢獲勝
race-tied = 雙方打成平手
race-lost = 幻影以 { $margin } 分的優勢獲勝
brief = 擦過子彈為蝦鉗充能，然後爆鉗：子彈會連鎖化作氣泡。去接住氣泡吧。只有你身上的亮點會中彈。
by-button = 按鈕
replay-figures = { $time } · 最高連鎖 { $chain }
replay-checking = 正在驗證… { $percent }%
replay-checked = ✓ 已驗證：這些操作確實能得到此分數
replay-altered = 重播已被改動，它聲稱得了 { $score } 分
replay-unchecked = 記錄的成績
replay-aided = 有輔助：{ $reasons }。
replay-refused = 無法播放：{ $cause }。
replay-cannot-save = 無法儲存重播：{ $cause }
replays-full = 保留的重播已達到 { $megabytes } MB 的上限
refused-not-a-replay = 其中沒有 Tidepool 重播
refused-too-big = 壓縮前或壓縮後超過了 1 MB 的上限
refused-too-long = 超過了一小時的上限
refused-cut-short = 內容被截斷了。請對方重傳，或改傳檔案
refused-damaged = 內容已損壞或不完整
refused-newer-format = 它來自更新版本的 Tidepool（重播格式 { $format }）
refused-other-rules = 它使用第 { $theirs } 版規則，而本遊戲是第 { $ours } 版，同樣的操作會得到不同的結果

## The endings

ending-lure = 最後一串連鎖碰到了誘餌燈，燈滅了。黑暗裡滿是氣泡。小蝦走進了最大的那一個。
ending-forest = 向上穿過海藻森林，洋流已經平緩。海鱔想了想，覺得自己本來就不餓。
ending-sunlight = 陽光。消息早已傳開，大家都變得十分客氣。
ending-pool = 潮水退去，留下一汪溫暖的潮池。一隻小小的蝦，在那裡放下了大大的鉗。
ending-escape = 鮟鱇魚逃走了。它的誘餌燈搖搖晃晃地沒入黑暗，依舊亮著。
ending-walk = 小蝦繞了很遠的路走回家。下一次，只要連鎖碰到誘餌燈，就能把它熄滅。
ending-thanks = 感謝遊玩
ending-next = 下一頁
ending-skip = 跳過
ending-tap = 輕觸以繼續

## The Aquarium

tank-subtitle = 一個噴口，一個氣泡物件池
rate = 速率
    .every = 每 { $seconds } 秒一個
    .per-second = 每秒 { $count } 個
    .help = 噴口的協程每隔多久取出一個氣泡。每個氣泡存活 2.5 秒。
prewarm = 預熱
    .help = 提前建立的實體數量。修改後水族箱會重新開始。
cap = 上限
    .none = 無
    .help = 同時存活的氣泡最多幾個。除錯面板用紅色標出。
at-the-cap = 達到上限時
    .recycle = 回收最舊的
    .refuse = 拒絕
    .help = 達到上限後再取出：直接失敗，或提前回收最舊的物件。
reuse = 重用
    .on = 開
    .off = 關
    .help = 關閉就等於沒有物件池：每個氣泡都要建立再銷毀。
vent-time = 噴口的時間
    .help = 只讓噴口的作用域減速或暫停。可在除錯面板的協程中看到。
tank-menu = 選單
tank-happening = 正在發生什麼
tank-measured = 本機實測
tank-tick = 邏輯幀，{ $live } 個活躍
tank-tick-without-reuse = 邏輯幀，不重用
tank-tick-with-reuse = 邏輯幀，重用
tank-drawing = 繪製一幀
tank-prewarming = 預熱
tank-choose = 選擇
tank-walk = 行走
tank-afresh = 重設
tank-restart-help = 清空水族箱，各項設定保持不變。
tank-leave-help = 回到標題畫面。
tank-recycling = 已達上限 { $cap }，每個新氣泡都會頂替最舊的那個，使它到不了水面。已提前回收：{ $count }。
tank-refusing = 已達上限 { $cap }，物件池拒絕取出，噴口要等到有空位才會繼續。已拒絕：{ $count }。
tank-not-reusing = 重用已關閉，每個氣泡都是新實體，到水面就銷毀。已建立：{ $count }。
tank-growing = 沒有閒置實體，物件池在遊戲中途擴充了。已擴充：{ $count }。
tank-growing-avoidably = 沒有閒置實體，物件池在遊戲中途擴充了，加大預熱就能避免。已擴充：{ $count }。
tank-reusing = 浮到水面的氣泡回到物件池，再被取出，不必新建實體：{ $entities } 個實體已先後用作 { $bubbles } 個氣泡。
tank-idle = 噴口從物件池的閒置實體中取出每個氣泡。氣泡到水面後放回，等待下一次使用。
tank-none-idle = 沒有閒置實體。除非先有氣泡浮到水面，否則下次取出時必須新建一個。
tank-empty = 物件池是空的，下次取出時必須新建一個實體。

## Notices

sound-on = 聲音已開啟
sound-off = 已靜音。按 { $key } 恢復。
mode-for-runs = 遊戲中的除錯面板：{ $mode }
pad-works-overlay = 用 ← → 和 A 操作除錯面板，按 B 返回。
unknown-language = 沒有名為 { $name } 的語言，因此使用英文。可選：{ $known }。
unknown-link-name = 連結中的 { $name } 無法識別，已忽略。
more-problems = 存檔還有另外 { $count } 個問題。

## Problems with saved files. The command line prints these too, always in English

file-line = { $file } 第 { $line } 行：{ $cause }
file-at-line = 第 { $line } 行：{ $cause }
file-not-utf8-text = { $text }（不是 UTF-8 編碼）
file-cannot-save = 無法儲存 { $file }：{ $cause }
file-cannot-use = 無法使用或儲存 { $file }：{ $cause }
file-set-aside = { $file } 已損壞，現已另存為 { $name }（{ $cause }）
file-cannot-set-aside = 檔案已損壞（{ $damage }），且無法另存：{ $error }
file-kept-original = { $file } 不是 UTF-8 編碼，原檔案已保留為 { $name }
file-kept-damaged = { $file } 中有無法讀取的行，原檔案已保留為 { $name }
file-restored = { $file } 在遊戲執行期間遺失了紀錄，現已寫回
file-cannot-copy = 無法先行備份原檔案：{ $error }
file-newer = 檔案來自更新版本的 Tidepool（格式版本 { $version }）
file-would-be-too-big = 檔案將超過 1 MB 的上限
file-not-text = 檔案是沒有位元組順序記號的 UTF-16、UTF-32，或者不是文字，請另存為 UTF-8
file-too-many-slips = 到這裡為止，已有超過 { $count } 行不是 TOML
file-not-a-setting = { $text } 不是「名稱 = 值」的形式
file-twice = { $name } 出現了兩次
file-missing = 缺少 { $name }
file-mismatch = { $name } 必須是 { $expected }，而不是 { $found }
file-not-a-table = { $name } 必須是以 [{ $name }] 開頭的表格
file-unknown-setting = 未知的設定 { $name }，已保留，但不起作用
file-unknown-record = 未知的名稱 { $name }，已保留，但不起作用
file-unknown-action = 未知的動作 { $name }，已保留，但不起作用。設定項目應寫在第一個 [表格] 之前
found-table = 一個表格
expected-number = { $least } 到 { $most } 之間的整數
expected-boolean = true 或 false
expected-name = 帶引號的名稱
expected-either = { $first } 或 { $second }
expected-keys = 按鍵名稱，例如 ["Z", "Space"]
expected-buttons = 手把按鍵名稱，例如 ["A", "RT"]
expected-date = 日期，例如 2026-03-21
storage-too-big = 檔案超過了 1 MB 的上限
storage-full = 瀏覽器的儲存空間已滿
storage-blocked = 瀏覽器禁止本頁面儲存資料
storage-no-home = 找不到家目錄，請用 --data-dir 指定一個
storage-link-loop = 這是一個指回自身的連結
storage-not-a-file = 這不是一個檔案
storage-read-only = 檔案是唯讀的
storage-held = 另一個正在執行的遊戲佔用了 { $path }
storage-in-folder = { $error }（位於資料夾 { $folder }）
binding-clash = { $key } 也綁定到了 { $action }
binding-pause = { $key } 一律用於暫停
binding-too-many = 每個動作最多綁定 { $count } 個{ $kind ->
        [button] 手把按鍵
       *[key] 按鍵
    }
binding-essential = 這個動作沒有{ $kind ->
        [button] 手把按鍵
       *[key] 按鍵
    }就無法遊玩
binding-replaced = 它的{ $kind ->
        [button] 手把按鍵
       *[key] 按鍵
    }已被其他動作佔用，改用 { $key }

## The system and the browser

no-sound = 這個版本的 Tidepool 沒有聲音。
full-screen-refused = 瀏覽器拒絕了全螢幕請求。
storage-until-closed = 在這個網站上，關閉瀏覽器後成績和設定就會遺失。
storage-for-a-week = 一週不來，瀏覽器就會清除成績。加入主畫面或 Dock 後，原有成績不會帶過去，但新成績可以保留。
copy-advice-web = 請試試瀏覽器內建的複製，例如 Ctrl+C。
copy-advice-native = 內容也已輸出到終端機。
expected-one-of = 以下之一：{ $choices }

## The web page, which reads these before the game has loaded. Each is one line, with no plurals

page-description = Tidepool，一款遊戲
page-loading = 載入中…
page-stalled = 下載停住了。可以再等等，或者重試。
page-reload = 重新載入
page-play = 開始玩 Tidepool
page-no-script = 缺少遊戲的某個指令碼。
page-no-wasm-file = 遊戲的 wasm 檔案遺失，或沒有下載完整。
page-needs-webgl = Tidepool 需要 WebGL，但這個瀏覽器不支援或已將其關閉。
page-needs-wasm = Tidepool 需要 WebAssembly，但這個瀏覽器不支援或已將其關閉。
page-needs-a-server = 瀏覽器無法直接從磁碟檔案執行 Tidepool。請為這個資料夾啟動伺服器，再開啟其網址：
page-graphics-lost = 瀏覽器收回了圖形資源。你的成績已儲存，包括正在進行的這一局。
page-graphics-lost-unsaved = 瀏覽器收回了圖形資源。你最近的成績未能儲存。
page-crashed = Tidepool 當掉了，只有先前已儲存的內容會保留。
page-cannot-start = Tidepool 無法啟動。
page-wrong-value = 網址中「{ $name }」的值不正確。
page-must-be = 它必須是 { $expected }。
page-simulated = 模擬已結束。

## The overlay. Its columns are narrow, and it has this English built in, for other games

overlay-pause = 暫停
overlay-step = 單步
overlay-slow = 慢放
overlay-hitboxes = 判定框
overlay-pools-tab = 物件池
overlay-coroutines-tab = 協程
overlay-warnings-tab = 警告
overlay-prewarms-tab = 預熱
overlay-copy = 複製
overlay-fold = 收合
overlay-to-compact = 精簡
overlay-close = 關閉
overlay-tick = 邏輯幀 { $count }
overlay-entities = { $count } 個實體
overlay-resumes = 每幀恢復協程 { $value } 次
overlay-resumes-short = 恢復 { $value } 次/幀
overlay-graph-range = 0 至 { $value } 毫秒
overlay-no-frames = 還沒有每幀耗時的資料
overlay-simulation = 邏輯 { $value } 毫秒
overlay-drawing = 繪製 { $value } 毫秒
overlay-frame = 每幀 { $value } 毫秒
overlay-more = 另有 { $count } 個
overlay-warnings = { $count } 則警告
overlay-coroutines = { $count } 個協程
overlay-scopes = { $count } 個作用域
overlay-paused-scopes = { $count } 個暫停
overlay-slowed-scopes = { $count } 個減速
overlay-no-keys = 物件池裡還沒有任何鍵。
overlay-key = 鍵名
overlay-live = 活躍
overlay-idle = 閒置
overlay-peak = 峰值
overlay-cap = 上限
overlay-no-cap = 無
overlay-takes = 取出/秒
overlay-reused-share = 重用率
overlay-percent-reused = 重用 { $value }%
overlay-per-second = { $value }/秒
overlay-history = 近 10 秒活躍數
overlay-slots = 槽位：
overlay-first-life = 首次使用
overlay-reused = 重用
overlay-grown = 擴充 { $count }
overlay-refused = 拒絕 { $count }
overlay-recycled = 提前回收 { $count }
overlay-stale = 重複回收 { $count }
overlay-grows = 視需要擴充
overlay-no-reuse = 不重用
overlay-refuses = 滿時拒絕
overlay-refuses-no-reuse = 滿時拒絕，不重用
overlay-recycles = 滿時回收最舊的
overlay-recycles-no-reuse = 滿時回收，不重用
overlay-no-coroutines = 沒有正在執行的協程。
overlay-running = { $count } 個執行中
overlay-owner = 擁有者
overlay-waits = 等待
overlay-age = 時長
overlay-started-at = 啟動位置
overlay-scope = 作用域
overlay-paused = 已暫停
overlay-scales = { $lowest }% 至 { $highest }%
overlay-holds = 包含 { $count } 個
overlay-seconds = { $value } 秒
overlay-minutes = { $value } 分鐘
overlay-hours = { $value } 小時
overlay-waits-real = 實際 { $value }
overlay-waits-ticks = { $count } 幀
overlay-waits-forever = 永久
overlay-waits-nothing = 無
overlay-waits-condition = 條件
overlay-waits-event = 事件
overlay-waits-coroutine = 協程
overlay-waits-future = Future
overlay-prewarms-help = 建議的預熱數量（TOML），比目前的峰值多四分之一。
overlay-prewarm-was = # 原為 { $count }
overlay-copied = 已複製，並寫入日誌。
overlay-copied-by-key = 已複製，並寫入日誌。瀏覽器中可能還要按 Ctrl+C。
overlay-no-warnings = 一切正常。
overlay-foreign = 有 { $count } 次回收傳入了其他物件池的控制代碼。
overlay-leak = { $place }結束時，{ $key } 仍有 { $count } 個物件未回收。
overlay-warning = { $value }。
overlay-warning-since = 自設定變更以來，{ $value }。
overlay-had-stale = { $key } 有 { $count } 次重複回收：物件早已回到池中
overlay-has-refused = { $key } 達到上限 { $cap }，拒絕了 { $count } 次取出
overlay-has-recycled = { $key } 達到上限 { $cap }，提前回收了 { $count } 個物件
overlay-near-cap = { $key } 接近上限：活躍 { $count } 個，上限 { $cap } 個
overlay-not-reused = { $key } 未重用，遊戲中途已建立 { $count } 個
overlay-no-prewarm = { $key } 沒有預熱，遊戲中途擴充了 { $count } 個
overlay-has-grown = { $key } 預熱了 { $prewarm } 個，之後又擴充了 { $count } 個

## Fonts

font-missing = { $language }字型下載失敗，暫時使用英文。重新選擇語言即可重試。
font-loading = 正在下載字型，完成後即切換語言。
