scene-main = Main scene
scene-moved = { $scene }: { $names }
scene-renamed = Scene named: { $scene }
scene-ended = Scene ended: { $scene }
scene-name-taken = There is a scene called “{ $name }” already.
