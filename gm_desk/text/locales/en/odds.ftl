odds-bad-degree = The degree cannot be { $value }: it is from 1 to { $most }.
odds-too-long = This duel can go too many ways to count its exact odds quickly.
