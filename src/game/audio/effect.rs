//! The sound effects, each with its name in `assets/music/effects.txt`.

macro_rules! effects {
    ($($variant:ident $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Effect {
            $($variant,)*
        }

        impl Effect {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

effects! {
    MenuMove "menu-move",
    MenuConfirm "menu-confirm",
    MenuBack "menu-back",
    MenuDenied "menu-denied",
    Shot "shot",
    Step "step",
    Graze "graze",
    SnapReady "snap-ready",
    SnapDenied "snap-denied",
    Snap "snap",
    Chime "chime",
    Fizz "fizz",
    Burst "burst",
    ChainSmall "chain-small",
    ChainLarge "chain-large",
    ChainHuge "chain-huge",
    Catch "catch",
    Pop "pop",
    Vent "vent",
    Pearl "pearl",
    ShotLevel "shot-level",
    ExtraLife "extra-life",
    Struck "struck",
    HitUndone "hit-undone",
    Hit "hit",
    VolleyLight "volley-light",
    VolleySharp "volley-sharp",
    VolleyHeavy "volley-heavy",
    BeamWarning "beam-warning",
    Beam "beam",
    EnemyHit "enemy-hit",
    BossHit "boss-hit",
    KillSmall "kill-small",
    KillLarge "kill-large",
    StageBegins "stage-begins",
    TideRises "tide-rises",
    MidbossEnters "midboss-enters",
    BossEnters "boss-enters",
    AttackBegins "attack-begins",
    Countdown "countdown",
    BossStaggered "boss-staggered",
    BossEnraged "boss-enraged",
    AttackBeaten "attack-beaten",
    AttackTimedOut "attack-timed-out",
    MedalBronze "medal-bronze",
    MedalSilver "medal-silver",
    MedalGold "medal-gold",
    BossEscapes "boss-escapes",
    MidbossDies "midboss-dies",
    BossDies "boss-dies",
    StageCleared "stage-cleared",
    Won "won",
    Lost "lost",
}

impl Effect {
    pub(super) fn is_menu(self) -> bool {
        matches!(self, Self::MenuMove | Self::MenuConfirm | Self::MenuBack | Self::MenuDenied)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuSound {
    Move,
    Confirm,
    Back,
    Denied,
}

impl From<MenuSound> for Effect {
    fn from(sound: MenuSound) -> Self {
        match sound {
            MenuSound::Move => Self::MenuMove,
            MenuSound::Confirm => Self::MenuConfirm,
            MenuSound::Back => Self::MenuBack,
            MenuSound::Denied => Self::MenuDenied,
        }
    }
}
