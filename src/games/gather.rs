//! Makes the types that stand for any game from one list, so that no game can be left out of one.

/// Each line is `module::Game(its options) in how its state is held`.
macro_rules! gather {
    ($($module:ident::$game:ident($options:ty) in $held:ty,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum GameKind {
            $($game,)*
        }

        impl crate::game::Choice for GameKind {
            const WHAT: &str = "game";
            const ALL: &[(Self, &str)] = &[
                $((Self::$game, <$module::$game as crate::game::Described>::DESCRIPTION.word),)*
            ];
        }

        /// Which game to play, and with what options.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub(crate) enum GameSetup {
            $($game($options),)*
        }

        impl GameSetup {
            pub(crate) fn kind(self) -> GameKind {
                match self {
                    $(Self::$game(_) => GameKind::$game,)*
                }
            }
        }

        /// A game of any kind. It takes and gives moves in their text form.
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub(crate) enum GameState {
            $($game($held),)*
        }

        /// What the computer has worked out so far. Bounded, and shared by all tables.
        #[derive(Default)]
        pub struct Brain {
            $($module: <$module::$game as crate::game::Described>::Memory,)*
        }

        /// The way between one game's own types and those that gather them all.
        trait Gathered: crate::game::Described + Into<GameState> {
            const KIND: GameKind;
            fn setup(options: Self::Options) -> GameSetup;
            fn within(game: &GameState) -> Option<&Self>;
            fn memory(brain: &Brain) -> &Self::Memory;
        }

        $(
            impl From<$module::$game> for GameState {
                fn from(game: $module::$game) -> Self {
                    Self::$game(game.into())
                }
            }

            impl Gathered for $module::$game {
                const KIND: GameKind = GameKind::$game;

                fn setup(options: $options) -> GameSetup {
                    GameSetup::$game(options)
                }

                fn within(game: &GameState) -> Option<&Self> {
                    if let GameState::$game(game) = game { Some(game) } else { None }
                }

                fn memory(brain: &Brain) -> &Self::Memory {
                    &brain.$module
                }
            }
        )*

        /// Evaluates an expression for whichever game it is, with a name for the game's type.
        macro_rules! each {
            (kind $any:expr, $G:ident => $body:expr) => {
                match $any {
                    $(GameKind::$game => {
                        type $G = super::$module::$game;
                        $body
                    })*
                }
            };
            ($outer:ident $any:expr, $G:ident($inner:ident) => $body:expr) => {
                match $any {
                    $($outer::$game($inner) => {
                        type $G = super::$module::$game;
                        $body
                    })*
                }
            };
        }
    };
}
