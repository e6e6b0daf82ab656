storage-exists = There is already a file { $path }.
storage-cannot-write = Could not save to { $path }: { $detail }
storage-foreign = { $path } is not a GM Desk campaign.
storage-too-new = { $path } was saved by a newer GM Desk. Update the app to open it.
storage-part-too-new = Part of this campaign ({ $kind }) was saved by a newer GM Desk. Update the app.
storage-too-old = Part of this campaign ({ $kind }, version { $version }) is older than any that GM Desk can read.
