scene-main = メインシーン
scene-moved = { $scene }：{ $names }
scene-renamed = シーン名を変更：{ $scene }
scene-ended = シーン終了：{ $scene }
scene-name-taken = シーン「{ $name }」はすでにあります。
