# The limits as the statement gives them. For decimal answers, add `tolerance: 1e-6`.
timeLimitMs: 1000
memoryLimitMb: 256
