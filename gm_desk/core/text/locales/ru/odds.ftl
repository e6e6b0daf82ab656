odds-bad-degree = Степень бывает от 1 до { $most }, а указано { $value }.
odds-too-long = У этого боя слишком много вариантов, чтобы быстро посчитать шансы.
odds-bad-maneuvers = Вместо «{ $text }» укажите два манёвра через запятую. Возможные манёвры: { $choices }.
odds-check = { $roll } против сложности { $difficulty }
odds-line = { $label }: { $chance }
odds-attempts = Среднее число попыток при степени { $degree }: { $attempts }
odds-never-mastered = Успех невозможен, так что умение не освоить.
odds-duel = Если манёвры не изменятся ({ $first } — { $ours }, { $second } — { $theirs })
odds-wins = побеждает { $name }
odds-side-wins = побеждают { $name }
odds-both-down = выбывают оба
odds-stalemate = бой не закончится
odds-rounds = раундов в среднем: { $rounds }
odds-forecast = Если все будут держаться своего плана ({ $method })
odds-exact = точный расчёт
odds-simulated = моделирование, погрешность до одного процента
odds-all-down = выбывают все
odds-never-ends = бой не закончится
odds-chance-to-fall = Шанс выбыть
odds-best-play = Если оба бьются без ошибок (пока никто не получит урон)
odds-advice = { $name } ({ $chance }): { $steps }.
odds-then = { $first }; затем { $next }
odds-share = { $maneuver } { $chance }
odds-mix = выбирать наугад ({ $shares })
odds-this-round = { $move } в этом раунде
odds-for-rounds = { $move } — { $n ->
    [one] { $n } раунд
    [few] { $n } раунда
   *[many] { $n } раундов
}
odds-until-foe-tires = { $move }, пока { $name } не устанет
odds-while-fresh = { $move }, пока есть силы
