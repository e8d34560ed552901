limits: []
