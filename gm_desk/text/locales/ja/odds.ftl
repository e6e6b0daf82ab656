odds-bad-degree = 段階を{ $value }にはできません。1～{ $most }で指定してください。
odds-too-long = この決闘は展開が多すぎるため、正確な確率をすぐには計算できません。
