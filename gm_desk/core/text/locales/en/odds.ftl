odds-bad-degree = The degree cannot be { $value }: it is from 1 to { $most }.
odds-too-long = This fight can go too many ways to count its odds quickly.
odds-bad-maneuvers = “{ $text }” is not two maneuvers with a comma between. Choose from: { $choices }.
odds-check = { $roll } against difficulty { $difficulty }
odds-line = { $label }: { $chance }
odds-attempts = Attempts to expect for degree { $degree }: { $attempts }
odds-never-mastered = No attempt can succeed, so the skill is never mastered.
odds-duel = From here on ({ $first }: { $ours }; { $second }: { $theirs })
odds-wins = { $name } wins
odds-side-wins = { $name } win
odds-both-down = both are down
odds-stalemate = the duel never ends
odds-rounds = rounds to expect: { $rounds }
odds-forecast = If everyone keeps their plan ({ $method })
odds-exact = exact
odds-simulated = simulated, to within a percentage point
odds-all-down = everyone is down
odds-never-ends = the fight never ends
odds-chance-to-fall = The chance to fall
odds-best-play = If both play their best, until the next wound
odds-advice = { $name } ({ $chance }): { $steps }.
odds-then = { $first }; then { $next }
odds-share = { $maneuver } { $chance }
odds-mix = choose at random ({ $shares })
odds-this-round = { $move } this round
odds-for-rounds = { $move } for { $n ->
    [one] one round
   *[other] { $n } rounds
}
odds-until-foe-tires = { $move } until { $name } tires
odds-while-fresh = { $move } while still fresh
