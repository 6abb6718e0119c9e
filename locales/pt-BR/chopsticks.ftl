chopsticks-title = Jogo dos dedos
chopsticks-rollover = com volta (rollover)
chopsticks-cutoff = com corte (cutoff)

## The board

chopsticks-draw-agreed = 🤝 { $names } combinaram um empate.

## The hands in words

chopsticks-numbered = Jogador { $number } ({ $name })
chopsticks-is-out = { $name } está fora, com { $left } na mão esquerda e { $right } na direita.

## Buttons


## An attack in full


## Refused moves

chopsticks-no-such-player = Os jogadores vão de 1 a 4; { $player } não vale.
chopsticks-split-same = Você já tem { $hands }.
chopsticks-split-try = { $why } Tente { $splits }.

## Hints


## The review

chopsticks-review-title = Análise · os momentos decisivos
chopsticks-review-move = 🔎 Jogada { $number }: { $players }.
chopsticks-review-gave-up = { $name } saiu da partida.

chopsticks-option-splits = Uma regra da casa para dividir (padrão: divisão livre)
chopsticks-splits-free = divisão livre
chopsticks-splits-no-empty = dividir não pode esvaziar uma mão
chopsticks-splits-even = só divisões iguais
chopsticks-splits-none = sem divisões
