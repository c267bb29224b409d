### Simplified Chinese. Translated by a model from en.ftl; no native reader has checked it.

## This language, as the options name it in every language

language-name = 简体中文

## Names. Each place, boss, attack and claw has one, found by its own name in the code

place-shallows = 浅滩
    .heading = 第一关
    .motto = 小小的虾，大大的钳
place-kelp = 海藻森林
    .heading = 第二关
    .motto = 洋流会带偏子弹，也会带偏气泡
place-trench = 海沟
    .heading = 第三关
    .motto = 当心黑暗中的眼睛
place-aquarium = 水族箱
boss-pufferfish = 河豚“风箱”
    .name = 风箱
    .kind = 河豚
boss-hermit-crab = 寄居蟹“老房客”
    .name = 老房客
    .kind = 寄居蟹
boss-urchin = 海胆“刺蓟”
    .name = 刺蓟
    .kind = 海胆
boss-moray = 海鳝“狞笑”
    .name = 狞笑
    .kind = 海鳝
boss-siphonophore = 管水母“众生”
    .name = 众生
    .kind = 管水母
boss-anglerfish = 鮟鱇鱼“点灯人”
    .name = 点灯人
    .kind = 鮟鱇鱼
attack-puff = 气鼓鼓
attack-hiccups = 连环嗝
attack-pincers = 双钳夹击
attack-whorl = 螺旋纹
attack-sandcastle = 沙堡
attack-moving-house = 乔迁之喜
attack-pincushion = 万针齐发
attack-dandelion = 海中蒲公英
attack-slither = 蛇行
attack-second-jaw = 第二副颚
attack-undertow = 暗流
attack-lunge = 猛扑
attack-colony = 群体
attack-stinging-net = 毒刺之网
attack-lure = 虚假星空
attack-searchlight = 探照灯
attack-black-smokers = 黑烟囱
attack-maelstrom = 大漩涡
attack-last-light = 最后的光
claw-pistol = 枪钳
    .help = 爆钳范围大，射击呈扇形散开。
claw-needle = 针钳
    .help = 爆钳范围小，连锁更长，射击笔直向前。

## Words that several screens share

easy = 简单
normal = 普通
hard = 困难
difficulty-in-a-sentence = { $difficulty ->
        [easy] 简单
        [hard] 困难
       *[normal] 普通
    }
difficulty = 难度
no-medal = 无奖牌
bronze = 铜牌
silver = 银牌
gold = 金牌
bronze-target = 击破即得铜牌
silver-target = { $score } 分得银牌
gold-target = { $score } 分、无伤且连锁达到 { $chain } 得金牌
gold-needs-chain = 金牌需要连锁达到 { $chain }，这次是 { $made }
gold-needs-no-hit = 金牌需要全程无伤
not-practised = 尚未练习
clears = 尝试 { $attempts } 次，通过 { $clears } 次
two-sentences = { $first }。{ $second }。
tide-number = 第 { $tide } 潮
twist-sinking = 气泡下沉
    .rule = 气泡会往下沉，要向下追。
twist-blackout = 一片漆黑
    .rule = 每片海域都和海沟一样黑。
twist-feast = 气泡盛宴
    .rule = 连锁的气泡蓄力加倍，擦弹不能蓄力。
twist-needle = 借用针钳
    .rule = 所有人都使用针钳。
twist-drift = 沿岸流
    .rule = 水流把子弹和气泡带向右边。
twist-close-shave = 擦身而过
    .rule = 擦弹蓄力快得多，连锁的气泡不能蓄力。
twist-fizz = 汽水
    .rule = 气泡上升很快，但远远就能接住。
twist-spring = 大潮
    .rule = 从第 3 潮开始。
seed-number = 种子 { $seed }
done = 完成
select = 确定
change = 调整
back = 返回

## The title

play = 开始游戏
    .help = 共三关，从阳光下的沙地一路潜入海沟。
riptide = 激流
    .help = 越来越快，最长十分钟。每天一场新的潮汐。
trainer = 练习模式
    .help = 练习任意关卡或招式，冲击奖牌。
how-to-play = 玩法说明
    .help = 擦弹，爆钳，再追上气泡。
scores = 排行榜
    .help = 各模式、各难度的前十名。
options = 设置
    .help = 声音、操作、舒适度与速度。
aquarium = 水族箱
    .detail = 看看游戏内部如何运转
    .help = 一个平静的水族箱，可以亲手调节气泡所用的对象池。
credits = 制作信息
    .help = Tidepool 是用什么做成的。
quit = 退出游戏
    .help = 回到岸上。
medals-won = 奖牌 { $won } / { $all }

## Beginning a run

descent = 下潜
    .subtitle = 共三关，约十分钟
easy-help = 子弹更少更慢，中弹后补救的时间更长。初次接触弹幕游戏，请从这里开始。
normal-help = 一场公平的较量，大胆爆钳必有回报。
hard-help = 又密又快，毫不留情。每个招式都另有变化。
tide-of = { $day } 的潮汐
par = 标准分 { $score }
todays-best = 今日最佳，到达第 { $tide } 潮
claw = 虾钳
second-claw = 第二种虾钳
    .locked = 未解锁
    .help = 以任意难度通关故事模式即可获得。

## The trainer

trainer-medals = { $difficulty }难度：奖牌 { $won } / { $all }，金牌 { $gold } 枚
trainer-difficulty-help = 每个难度各有一套奖牌，在这里或故事模式中都能获得。
whole-stage = 整关
    .help = 包含道中和两个 Boss
best-chain-of = 最高连锁 { $chain }
begin = 开始
    .help = 随时可以回溯 3 秒或重来。
practice-difficulty-help = 每个难度各有目标和纪录。
shot-level = 火力等级
    .usual = 标准（{ $level }）
    .help = 火力越弱，招式持续越久。只有标准火力能获得奖牌。
invincible = 无敌
    .help = 中弹没有损失。无法获得奖牌，全程未中弹才算通过。
speed = 速度
    .help = 放慢速度来熟悉弹幕。减速时不计通过，也没有奖牌。
target-bronze = 击破
    .condition = 限时内
target-points = 分
target-gold-condition = 无伤，连锁 { $chain }
target-won = ✓ 已获得
target-won-earlier = ✓ 旧版规则
medal-of-earlier-rules = 在旧版规则下获得，再赢一次吧
no-score-yet = 暂无成绩
bests = 最高分 { $score } · 最高连锁 { $chain }

## Options

language = 语言
    .help = “自动”会跟随系统或浏览器的语言。
automatic = 自动
music = 音乐
    .help = 音乐的音量。
effects = 音效
    .help = 其他所有声音的音量。
mute = 静音
    .help = 关闭所有声音。
controls = 操作
    .help = 自定义键盘和手柄的按键。
    .by-touch = 如何用手指操作。
automatic-fire = 自动射击
    .help = 不用按住按键也会射击。触屏操作时总是如此。
game-speed = 游戏速度
    .help = 放慢整个游戏。低于 100% 时取得的成绩会加以标注。
dead-zone = 摇杆死区
    .help = 松开摇杆后角色仍在移动时，请调高此项。
full-screen = 全屏
    .help = 占满整个屏幕。
quality = 画质
    .high = 高
    .medium = 中
    .low = 低
    .help = 简化水面和布景，让较慢的设备保持流畅。
screen-shake = 画面震动
    .help = 中弹和爆钳时画面短暂震动。
reduce-flashes = 减少闪光
    .help = 让所有闪光和闪烁更柔和。
dim-backdrop = 调暗背景
    .help = 海水更暗，子弹更醒目。
colour-blind-palette = 色盲配色
    .help = 不必分辨红绿，也能区分子弹的颜色。
overlay = 调试面板
    .help = 在游戏画面旁显示对象池和协程。
    .off = 关闭
    .compact = 精简
    .full = 完整

## Controls

up = 上
down = 下
left = 左
right = 右
move = 移动
fire = 射击
snap = 爆钳
focus = 低速
pause = 暂停
restart = 重新开始
retry = 重来
rewind = 回溯
device = 设备
    .keyboard = 键盘
    .gamepad = 手柄
    .help = 每个动作可以绑定两个键盘按键和两个手柄按键。
reset-to-defaults = 恢复默认
    .help = 恢复所有键盘和手柄按键。
    .done = 已恢复默认按键
bind-key = 请按下新按键，或按原按键将其清除。按 Esc 取消。
bind-button = 请按下新按键，或按原按键将其清除。按 Start 取消。
bind-by-touch = 请在键盘或手柄上按下新按键。点一下屏幕取消。
bind-no-pad = 连接手柄后才能修改手柄按键。
bind-fixed-buttons = 摇杆始终用于移动，十字键、A 和 B 在菜单中始终有效。
bind-fixed-keys = 方向键、Enter 和 Esc 在菜单中始终有效。
bind-wants-button = 请按手柄上的按键。要修改键盘按键，请切换“设备”。
bind-wants-key = 请按键盘上的按键。要修改手柄按键，请切换“设备”。
bind-unknown-key = 这个键无法绑定，请换一个。
bind-ctrl = Ctrl 由浏览器占用：和 W 一起按会关闭标签页。
bind-pause = Esc 和 Start 始终用于暂停
bind-taken = { $key } 不再用于“{ $action }”
bind-swapped = “{ $action }”与“{ $other }”的按键已互换
bind-needed = “{ $action }”不能没有 { $key }
bind-listening = 请按键…
by-drag = 拖动
by-stick = 摇杆
by-arrows = 方向键
by-itself = 自动
by-second-finger = 第二根手指
by-click = 左键
by-right-click = 右键

## How to play

page = 页码
    .number = { $page } / { $pages }
help-snap-topic = 爆钳
help-water-topic = 水里的东西
help-graze = 擦弹
    .text = 贴着子弹掠过，为虾钳蓄力。最多可存三次爆钳。
help-snap = 附近的子弹化作气泡，并逐个引爆下一颗。连锁所到之处，敌人都会受伤。
help-chase = 追泡
    .text = 在气泡浮出水面前接住它们。连锁越长，每个气泡的分数越高。
help-you = 自机
    .text = 只有身体中央的亮点是判定点。用低速移动穿过狭窄的缝隙。
help-bullets = 子弹
    .text = 暖色、实心的会伤到你。中弹后立刻爆钳，就能当作无事发生。
help-bubbles = 气泡
    .text = 冷色、空心的永远安全，既能得分，又能为虾钳蓄力。
help-pearls = 珍珠
    .text = 击败敌人后掉落。收集它们可以提升火力。
help-touch-move = 在任意位置拖动。小虾会跟着手指的动作移动，手指不必挡住它。
help-touch-fire = 会一直自动射击。
help-touch-snap = 用第二根手指轻点屏幕，或轻点“爆钳”按钮。
help-touch-focus = “低速”按钮可切换为慢速移动和集中射击，再点一次恢复。
help-mouse = 也可以用鼠标：按住左键射击，拖动来移动，右键爆钳。

## Credits

credits-version = 版本 { $version }
credits-own = 代码、生物、音乐和音效均为本游戏原创，可按 MIT 或 Apache 2.0 许可证使用。中文由模型翻译，未经母语者校对。
credits-built-on = 技术基础
    .text = 使用 Rust 编写：macroquad 和 miniquad 负责窗口，hecs 管理实体，quad-rand 产生随机数，resvg 绘制美术，miniaudio 播放声音。
credits-typefaces = 字体
    .text = Inter（© The Inter Project Authors）和 Noto Sans CJK（© Adobe），均采用 SIL Open Font License 1.1。
credits-notices = 许可声明
    .text = 游戏内所有内容的完整许可证，见随附的 NOTICES.txt。

## The top tens

top-ten = 排行榜
mode = 模式
    .story = 故事
rules = 规则
    .version = { $age }（v{ $version }）
    .current = 当前
    .earlier = 旧版
    .later = 新版
rules-current = 其他规则下的成绩分开保存
rules-earlier = 在旧版规则下取得
rules-later = 在更新版本的规则下取得
column-score = 得分
column-chain = 连锁
column-date = 日期
column-reached = 到达
no-scores-yet = 暂无成绩
reached-tide = 第 { $tide } 潮
reached-home = ★ 通关
reached-stage = { $stage ->
        [shallows] 浅滩
        [kelp] 海藻森林
        [trench] 海沟
       *[other] { $stage }
    }
short-date = { $year }/{ $month }/{ $day }

## Sharing a run

share = 分享
    .short = 整局回放都在这条消息里
    .long = 回放太长，消息装不下：请连同文件一起发送
copy = 复制
    .done = ✓ 已复制
    .failed = 未能复制。{ $advice }
save-file = 保存为文件
    .done = ✓ 已保存为 { $location }
share-run = Tidepool「{ $name }」
share-riptide = Tidepool 激流（{ $day }，{ $twist }）
share-result = { $run }，{ $difficulty }难度：{ $score } 分{ $end ->
        [lasted] ，在第 { $tide } 潮坚持到最后
        [tide] ，到达第 { $tide } 潮
        [cleared] ，已通关
        [stage] ，到达{ $stage }
       *[other] { "" }
    }，最高连锁 { $chain }。
share-link = 观看或挑战：{ $link }
share-code = 把这段代码粘贴到 Tidepool 的「回放」中，即可观看或挑战：{ $code }
share-same-run = 来挑战：{ $link }

## The HUD

hud-tide = 潮次
hud-score = 得分
hud-best = 最高分
hud-best-of = 最高分 { $score }
hud-race = 分差
hud-race-of = 分差 { $lead }
hud-lives = 残机
hud-hits = ∞  中弹 { $hits }
hud-snaps = 爆钳
hud-would-chain = 可连锁 { $chain }
hud-reaches-boss = ×{ $chain } → Boss
hud-reaches-lure = ×{ $chain } → 诱饵灯
hud-shot = 火力
hud-level = { $level } 级
hud-best-chain = 最高连锁
hud-grazes = 擦弹
hud-fire = 射击
hud-snap = 爆钳
hud-focus = 低速
hud-speed-bonus = 速攻
hud-chain = 连锁

## In the field

banner-riptide = 激流
banner-midboss = 有什么在靠近
banner-boss = 海水静了下来
banner-clear = 关卡通过
note-enraged = 狂暴！
note-out-of-time = 时间到
note-got-away = 让它逃掉了
note-shot-level = 火力 { $level } 级
note-extra-life = 残机增加！
note-saved = 化险为夷！
note-snap = 爆钳！
note-no-score = 不计分
note-rewound = ◀◀ 3 秒
note-speed = 速度 { $percent }%
note-no-medal = 没有奖牌：{ $reason }
note-no-more-score = 不再计入成绩：{ $reason }
card-time-up = 时间到
card-beaten = 已击破
card-speed = 速攻
card-no-hit = 无伤
card-any-medal = 限时内击破即可获得奖牌
card-best-chain = 最高连锁 ×{ $chain }
new-day = 新的一天开始了，这是一场新的潮汐。
time-warning = 单步或慢放之后，本局不再获得分数和奖牌。再按一次以继续。
time-altered = 已使用单步或慢放，本局此后的分数不会保存。

## Lessons. A key's name is drawn as a keycap

lesson-move = 移动 { $movement }  射击 { $fire }
lesson-graze = 贴近子弹擦弹，为虾钳蓄力
lesson-approach = 再靠近些，让子弹进入你的圆圈
lesson-snap = 就是现在，爆钳！{ $snap }
lesson-lure = 射击没有用。让连锁够到诱饵灯！
lesson-dazzled = 强光封住了虾钳，坚持住！
lesson-chase = 接住气泡，为虾钳蓄力：{ $caught }/{ $goal }
lesson-focus = { $focus } 小步慢移，更好躲弹

## The pause menu

paused = 已暂停
resume = 继续游戏
    .help = 回到水里。
rewind-3-seconds = 回溯 3 秒
    .help = 回溯后不计通过，也没有奖牌。
restart-help = 重新开始，本局已取得的成绩会保留。
overlay-mode = 调试面板：{ $mode }
    .help = 显示游戏的对象池和协程。
overlay-to-come = 回到游戏后生效。
end-run = 结束本局
    .help = 到此为止，查看结果。
leave = 离开
    .help = 到此为止，本局已取得的成绩会保留。

## After a run

out-of-lives = 残机耗尽
continue = 续关
    .help = 从本关开头继续，得分归零。可以获得奖牌，但不计入排行榜。
try-again = 再试一次
    .help = 从头开始新的一局。
practise-this-attack = 练习这个招式
practise-this-stage = 练习这一关
practise-help = { $name }，可以回溯。练习结束后会回到这里。
results = 查看结果
    .help = 看看本局每一招的表现。
ended-early = 本局结束
ended-riptide-won = 闯过激流
ended-riptide-lost = 被潮水卷走
ended-escape = 鮟鱇鱼逃走了
ended-home = 平安到家
ended-cleared = 通过
ended-beaten = 已击破
timed-out = 超时
best-chain = 最高连锁
bubbles-caught = 气泡收集率
hits = 中弹
snaps = 爆钳
grazes = 擦弹
time = 用时
new-medals = { $count ->
        [0] 没有新奖牌
       *[other] { $count } 枚新奖牌
    }
claw-earned = ★ 获得了新的虾钳：{ $claw }
play-again = 再来一局
attack-by-attack = 各招式战绩
watch-replay = 观看回放
choose-leave = 要离开，请选择“离开”。
verdict-best = ★ 刷新最高分
verdict-placed = ★ 排行榜第 { $place } 名
verdict-placed-slowed = ★ 排行榜第 { $place } 名（速度 { $speed }%）
verdict-outside = 这次没能进入前十名
verdict-nothing = 这次没有得分
verdict-partly = 只计入前 { $score } 分：{ $reason }
verdict-aided = 未计入成绩：{ $reason }
verdict-no-clear = 不算通过：{ $reason }
verdict-unsaved = 尚未保存：目前无法写入成绩
aid-bot = 由程序代打
aid-inputs-file = 由输入文件代打
aid-speed = 速度放慢到了 { $percent }%
aid-invincible = 开启了无敌
aid-later-start = 不是从第一关开始
aid-continued = 使用了续关
aid-time = 调试面板改变了时间
aid-pools = 对象池配置改变了游戏
aid-rewound = 使用了回溯
aid-slowed = 放慢了速度
aid-shot-level = 修改了火力等级
aid-riptide = 激流模式没有奖牌
attacks = 招式
    .subtitle = 选择一个招式来练习
    .by-touch = 点一下看建议，再点一下开始练习
report-new-medal = { $medal ->
        [gold] 新获得金牌
        [silver] 新获得银牌
       *[bronze] 新获得铜牌
    }
report-new-best = { $medal }，并刷新了最高分
report-not-kept = { $medal }，未计入
report-timed-out = 让连锁够到 Boss，才能在限时内击破
report-aided = 不计入成绩：{ $reason }
report-perfect = 已是最高荣誉
report-unfinished = 未完成
report-hits = { $count ->
        [0] 无伤
       *[other] 中弹 { $count } 次
    }
report-no-chain = 无连锁
report-chain = 连锁 { $chain } · 收集 { $caught }
report-no-medals = 奖牌可在故事模式和练习模式中获得。

## Replays

replay = 回放
    .play = 播放
    .pause = 暂停
    .seek = 跳转
    .speed = 倍速
    .seeking = 跳转中… { $percent }%
    .cancel = 取消
    .close = 关闭
replays = 回放
    .help = 你的上一局，或朋友发来的一局。
    .on-a-page = 也可以把 .tidepool 文件拖到游戏上
    .on-a-desktop = 要打开文件，请运行：tidepool replay FILE
    .choose = 选择一局
last-run = 上一局
    .help = 你的最佳回放在排行榜和练习模式中。
paste = 粘贴链接或代码
    .help = 先复制朋友的消息，整条复制即可。
    .refused = 浏览器不允许读取剪贴板。请按 Ctrl+V，或直接打开链接
    .failed = 剪贴板中没有文字，或无法读取
choose-file = 打开文件
    .help = 回放文件的名称以 .tidepool 结尾。
watch-race-share = 观看、挑战或分享
    .practice = 你在这里的最佳回放。练习要完成，且没有辅助。
    .today = 你在这场潮汐中{ $difficulty }难度的最佳成绩。
replays-kept = { $count ->
        [0] 暂无回放
       *[other] { $count } 个回放
    }
watch = 观看
race = 挑战
race-again = 再次挑战
race-new-best = 挑战你的新纪录
send-it-back = 发回给对方
race-won = ★ 你以 { $margin } 分的优势获胜
race-tied = 双方打成平手
race-lost = 幻影以 { $margin } 分的优势获胜
brief = 擦过子弹为虾钳充能，然后爆钳：子弹会连锁化作气泡。去接住气泡吧。只有你身上的亮点会中弹。
by-button = 按钮
replay-figures = { $time } · 最高连锁 { $chain }
replay-checking = 正在验证… { $percent }%
replay-checked = ✓ 已验证：这些操作确实能得到此分数
replay-altered = 回放已被改动，它声称得了 { $score } 分
replay-unchecked = 记录的成绩
replay-aided = 有辅助：{ $reasons }。
replay-refused = 无法播放：{ $cause }。
replay-cannot-save = 无法保存回放：{ $cause }
replays-full = 保留的回放已达到 { $megabytes } MB 的上限
refused-not-a-replay = 其中没有 Tidepool 回放
refused-too-big = 压缩前或压缩后超过了 1 MB 的上限
refused-too-long = 超过了一小时的上限
refused-cut-short = 内容被截断了。请对方重发，或改发文件
refused-damaged = 内容已损坏或不完整
refused-newer-format = 它来自更新版本的 Tidepool（回放格式 { $format }）
refused-other-rules = 它使用第 { $theirs } 版规则，而本游戏是第 { $ours } 版，同样的操作会得到不同的结果

## The endings

ending-lure = 最后一串连锁够到了诱饵灯，灯灭了。黑暗里满是气泡。小虾走进了最大的那一个。
ending-forest = 向上穿过海藻森林，洋流已经平缓。海鳝想了想，觉得自己本来就不饿。
ending-sunlight = 阳光。消息早已传开，大家都变得十分客气。
ending-pool = 潮水退去，留下一汪温暖的潮池。一只小小的虾，在那里放下了大大的钳。
ending-escape = 鮟鱇鱼逃走了。它的诱饵灯摇摇晃晃地没入黑暗，依旧亮着。
ending-walk = 小虾绕了很远的路走回家。下一次，只要连锁够到诱饵灯，就能把它熄灭。
ending-thanks = 感谢游玩
ending-next = 下一页
ending-skip = 跳过
ending-tap = 轻点以继续

## The Aquarium

tank-subtitle = 一个喷口，一个气泡对象池
rate = 速率
    .every = 每 { $seconds } 秒一个
    .per-second = 每秒 { $count } 个
    .help = 喷口的协程每隔多久取出一个气泡。每个气泡存活 2.5 秒。
prewarm = 预热
    .help = 提前创建的实体数量。修改后水族箱会重新开始。
cap = 上限
    .none = 无
    .help = 同时存活的气泡最多几个。调试面板用红色标出。
at-the-cap = 达到上限时
    .recycle = 回收最旧的
    .refuse = 拒绝
    .help = 达到上限后再取出：直接失败，或提前回收最旧的对象。
reuse = 复用
    .on = 开
    .off = 关
    .help = 关闭就等于没有对象池：每个气泡都要创建再销毁。
vent-time = 喷口的时间
    .help = 只让喷口的作用域减速或暂停。可在调试面板的协程中看到。
tank-menu = 菜单
tank-happening = 正在发生什么
tank-measured = 本机实测
tank-tick = 逻辑帧，{ $live } 个活跃
tank-tick-without-reuse = 逻辑帧，不复用
tank-tick-with-reuse = 逻辑帧，复用
tank-drawing = 绘制一帧
tank-prewarming = 预热
tank-choose = 选择
tank-walk = 行走
tank-afresh = 重置
tank-restart-help = 清空水族箱，各项设置保持不变。
tank-leave-help = 回到标题画面。
tank-recycling = 已达上限 { $cap }，每个新气泡都会顶替最旧的那个，使它到不了水面。已提前回收：{ $count }。
tank-refusing = 已达上限 { $cap }，对象池拒绝取出，喷口要等到有空位才会继续。已拒绝：{ $count }。
tank-not-reusing = 复用已关闭，每个气泡都是新实体，到水面就销毁。已创建：{ $count }。
tank-growing = 没有空闲实体，对象池在游戏中途扩容了。已扩容：{ $count }。
tank-growing-avoidably = 没有空闲实体，对象池在游戏中途扩容了，加大预热就能避免。已扩容：{ $count }。
tank-reusing = 浮到水面的气泡回到对象池，再被取出，无需新建实体：{ $entities } 个实体已先后用作 { $bubbles } 个气泡。
tank-idle = 喷口从对象池的空闲实体中取出每个气泡。气泡到水面后放回，等待下一次使用。
tank-none-idle = 没有空闲实体。除非先有气泡浮到水面，否则下次取出时必须新建一个。
tank-empty = 对象池是空的，下次取出时必须新建一个实体。

## Notices

sound-on = 声音已开启
sound-off = 已静音。按 { $key } 恢复。
mode-for-runs = 游戏中的调试面板：{ $mode }
pad-works-overlay = 用 ← → 和 A 操作调试面板，按 B 返回。
unknown-language = 没有名为 { $name } 的语言，因此使用英语。可选：{ $known }。
unknown-link-name = 链接中的 { $name } 无法识别，已忽略。
more-problems = 存档文件还有另外 { $count } 个问题。

## Problems with saved files. The command line prints these too, always in English

file-line = { $file } 第 { $line } 行：{ $cause }
file-at-line = 第 { $line } 行：{ $cause }
file-not-utf8-text = { $text }（不是 UTF-8 编码）
file-cannot-save = 无法保存 { $file }：{ $cause }
file-cannot-use = 无法使用或保存 { $file }：{ $cause }
file-set-aside = { $file } 已损坏，现已另存为 { $name }（{ $cause }）
file-cannot-set-aside = 文件已损坏（{ $damage }），且无法另存：{ $error }
file-kept-original = { $file } 不是 UTF-8 编码，原文件已保留为 { $name }
file-kept-damaged = { $file } 中有无法读取的行，原文件已保留为 { $name }
file-restored = { $file } 在游戏运行期间丢失了记录，现已写回
file-cannot-copy = 无法先行备份原文件：{ $error }
file-newer = 文件来自更新版本的 Tidepool（格式版本 { $version }）
file-would-be-too-big = 文件将超过 1 MB 的上限
file-not-text = 文件是没有字节序标记的 UTF-16、UTF-32，或者不是文本，请另存为 UTF-8
file-too-many-slips = 到这里为止，已有超过 { $count } 行不是 TOML
file-not-a-setting = { $text } 不是“名称 = 值”的形式
file-twice = { $name } 出现了两次
file-missing = 缺少 { $name }
file-mismatch = { $name } 必须是 { $expected }，而不是 { $found }
file-not-a-table = { $name } 必须是以 [{ $name }] 开头的表
file-unknown-setting = 未知的设置 { $name }，已保留，但不起作用
file-unknown-record = 未知的名称 { $name }，已保留，但不起作用
file-unknown-action = 未知的动作 { $name }，已保留，但不起作用。设置项应写在第一个 [表] 之前
found-table = 一个表
expected-number = { $least } 到 { $most } 之间的整数
expected-boolean = true 或 false
expected-name = 带引号的名称
expected-either = { $first } 或 { $second }
expected-keys = 按键名称，例如 ["Z", "Space"]
expected-buttons = 手柄按键名称，例如 ["A", "RT"]
expected-date = 日期，例如 2026-03-21
storage-too-big = 文件超过了 1 MB 的上限
storage-full = 浏览器的存储空间已满
storage-blocked = 浏览器禁止本页面存储数据
storage-no-home = 找不到主目录，请用 --data-dir 指定一个
storage-link-loop = 这是一个指回自身的链接
storage-not-a-file = 这不是一个文件
storage-read-only = 文件是只读的
storage-held = 另一个正在运行的游戏占用了 { $path }
storage-in-folder = { $error }（位于文件夹 { $folder }）
binding-clash = { $key } 也绑定到了 { $action }
binding-pause = { $key } 始终用于暂停
binding-too-many = 每个动作最多绑定 { $count } 个{ $kind ->
        [button] 手柄按键
       *[key] 按键
    }
binding-essential = 这个动作没有{ $kind ->
        [button] 手柄按键
       *[key] 按键
    }就无法游玩
binding-replaced = 它的{ $kind ->
        [button] 手柄按键
       *[key] 按键
    }已被其他动作占用，改用 { $key }

## The system and the browser

no-sound = 这个版本的 Tidepool 没有声音。
full-screen-refused = 浏览器拒绝了全屏请求。
storage-until-closed = 在这个网站上，关闭浏览器后成绩和设置就会丢失。
storage-for-a-week = 一周不来，浏览器就会清除成绩。添加到主屏幕或程序坞后，原有成绩不会带过去，但新成绩可以保留。
copy-advice-web = 请试试浏览器自带的复制，例如 Ctrl+C。
copy-advice-native = 内容也已输出到终端。
expected-one-of = 以下之一：{ $choices }

## The web page, which reads these before the game has loaded. Each is one line, with no plurals

page-description = Tidepool，一款游戏
page-loading = 加载中…
page-stalled = 下载停住了。可以再等等，或者重试。
page-reload = 重新加载
page-play = 开始玩 Tidepool
page-no-script = 缺少游戏的某个脚本。
page-no-wasm-file = 游戏的 wasm 文件缺失，或没有下载完整。
page-needs-webgl = Tidepool 需要 WebGL，但这个浏览器不支持或已将其关闭。
page-needs-wasm = Tidepool 需要 WebAssembly，但这个浏览器不支持或已将其关闭。
page-needs-a-server = 浏览器无法直接从磁盘文件运行 Tidepool。请为这个文件夹启动服务器，再打开其地址：
page-graphics-lost = 浏览器收回了图形资源。你的成绩已保存，包括正在进行的这一局。
page-graphics-lost-unsaved = 浏览器收回了图形资源。你最近的成绩未能保存。
page-crashed = Tidepool 崩溃了，只有此前已保存的内容会保留。
page-cannot-start = Tidepool 无法启动。
page-wrong-value = 网址中“{ $name }”的值不正确。
page-must-be = 它必须是 { $expected }。
page-simulated = 模拟已结束。

## The overlay. Its columns are narrow, and it has this English built in, for other games

overlay-pause = 暂停
overlay-step = 单步
overlay-slow = 慢放
overlay-hitboxes = 判定框
overlay-pools-tab = 对象池
overlay-coroutines-tab = 协程
overlay-warnings-tab = 警告
overlay-prewarms-tab = 预热
overlay-copy = 复制
overlay-fold = 折叠
overlay-to-compact = 精简
overlay-close = 关闭
overlay-tick = 逻辑帧 { $count }
overlay-entities = { $count } 个实体
overlay-resumes = 每帧恢复协程 { $value } 次
overlay-resumes-short = 恢复 { $value } 次/帧
overlay-graph-range = 0 至 { $value } 毫秒
overlay-no-frames = 还没有帧耗时数据
overlay-simulation = 逻辑 { $value } 毫秒
overlay-drawing = 绘制 { $value } 毫秒
overlay-frame = 每帧 { $value } 毫秒
overlay-more = 另有 { $count } 个
overlay-warnings = { $count } 条警告
overlay-coroutines = { $count } 个协程
overlay-scopes = { $count } 个作用域
overlay-paused-scopes = { $count } 个暂停
overlay-slowed-scopes = { $count } 个减速
overlay-no-keys = 对象池里还没有任何键。
overlay-key = 键名
overlay-live = 活跃
overlay-idle = 空闲
overlay-peak = 峰值
overlay-cap = 上限
overlay-no-cap = 无
overlay-takes = 取出/秒
overlay-reused-share = 复用率
overlay-percent-reused = 复用 { $value }%
overlay-per-second = { $value }/秒
overlay-history = 近 10 秒活跃数
overlay-slots = 槽位：
overlay-first-life = 首次使用
overlay-reused = 复用
overlay-grown = 扩容 { $count }
overlay-refused = 拒绝 { $count }
overlay-recycled = 提前回收 { $count }
overlay-stale = 重复回收 { $count }
overlay-grows = 按需扩容
overlay-no-reuse = 不复用
overlay-refuses = 满时拒绝
overlay-refuses-no-reuse = 满时拒绝，不复用
overlay-recycles = 满时回收最旧的
overlay-recycles-no-reuse = 满时回收，不复用
overlay-no-coroutines = 没有正在运行的协程。
overlay-running = { $count } 个运行中
overlay-owner = 所有者
overlay-waits = 等待
overlay-age = 时长
overlay-started-at = 启动位置
overlay-scope = 作用域
overlay-paused = 已暂停
overlay-scales = { $lowest }% 至 { $highest }%
overlay-holds = 包含 { $count } 个
overlay-seconds = { $value } 秒
overlay-minutes = { $value } 分钟
overlay-hours = { $value } 小时
overlay-waits-real = 实时 { $value }
overlay-waits-ticks = { $count } 帧
overlay-waits-forever = 永久
overlay-waits-nothing = 无
overlay-waits-condition = 条件
overlay-waits-event = 事件
overlay-waits-coroutine = 协程
overlay-waits-future = Future
overlay-prewarms-help = 建议的预热数量（TOML），比目前的峰值多四分之一。
overlay-prewarm-was = # 原为 { $count }
overlay-copied = 已复制，并写入日志。
overlay-copied-by-key = 已复制，并写入日志。浏览器中可能还要按 Ctrl+C。
overlay-no-warnings = 一切正常。
overlay-foreign = 有 { $count } 次回收传入了其他对象池的句柄。
overlay-leak = { $place }结束时，{ $key } 仍有 { $count } 个对象未回收。
overlay-warning = { $value }。
overlay-warning-since = 自设置更改以来，{ $value }。
overlay-had-stale = { $key } 有 { $count } 次重复回收：对象早已回到池中
overlay-has-refused = { $key } 达到上限 { $cap }，拒绝了 { $count } 次取出
overlay-has-recycled = { $key } 达到上限 { $cap }，提前回收了 { $count } 个对象
overlay-near-cap = { $key } 接近上限：活跃 { $count } 个，上限 { $cap } 个
overlay-not-reused = { $key } 未复用，游戏中途已创建 { $count } 个
overlay-no-prewarm = { $key } 没有预热，游戏中途扩容了 { $count } 个
overlay-has-grown = { $key } 预热了 { $prewarm } 个，之后又扩容了 { $count } 个

## Fonts

font-missing = { $language }字体下载失败，暂时使用英文。重新选择语言即可重试。
font-loading = 正在下载字体，完成后即切换语言。
