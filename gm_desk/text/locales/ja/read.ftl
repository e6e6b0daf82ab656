read-too-large = 貼り付けたテキストが{ $limit } MBを超えています。1ページずつ貼り付けてください。
