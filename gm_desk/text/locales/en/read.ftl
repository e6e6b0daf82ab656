read-too-large = The pasted text is larger than { $limit } MB. Paste one page at a time.
