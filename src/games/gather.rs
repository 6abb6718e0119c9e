//! Makes the types that stand for any game from one list, so that no game can be left out of one.

/// Each line is `module::Game(its options) in how its state is held`.
macro_rules! gather {
    ($($module:ident::$game:ident($options:ty) in $held:ty,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind {
            $($game,)*
        }

        impl crate::game::Choice for Kind {
            const WHAT: &str = "game";
            const ALL: &[(Self, &str)] = &[
                $((Self::$game, <$module::$game as crate::game::Game>::DESCRIPTION.word),)*
            ];
        }

        /// Which game to play, and with what options.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum Setup {
            $($game($options),)*
        }

        impl Setup {
            pub(crate) fn kind(self) -> Kind {
                match self {
                    $(Self::$game(_) => Kind::$game,)*
                }
            }
        }

        /// A game of any kind. It takes and gives moves in their text form.
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum AnyGame {
            $($game($held),)*
        }

        /// What the computer has worked out so far. Bounded, and shared by all tables.
        #[derive(Default)]
        pub struct Brain {
            $($module: <$module::$game as crate::game::Game>::Memory,)*
        }

        /// The way between one game's own types and those that gather them all.
        trait Gathered: crate::game::Game + Into<AnyGame> {
            const KIND: Kind;
            fn setup(options: Self::Options) -> Setup;
            fn within(game: &AnyGame) -> Option<&Self>;
            fn memory(brain: &Brain) -> &Self::Memory;
        }

        $(
            impl From<$module::$game> for AnyGame {
                fn from(game: $module::$game) -> Self {
                    Self::$game(game.into())
                }
            }

            impl Gathered for $module::$game {
                const KIND: Kind = Kind::$game;

                fn setup(options: $options) -> Setup {
                    Setup::$game(options)
                }

                fn within(game: &AnyGame) -> Option<&Self> {
                    if let AnyGame::$game(game) = game { Some(game) } else { None }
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
                    $(Kind::$game => {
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
