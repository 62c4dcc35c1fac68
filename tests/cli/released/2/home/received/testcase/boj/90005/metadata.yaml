{
  "externalLink": "https://www.acmicpc.net/problem/90005",
  "imported": true,
  "interactive": false,
  "memoryLimitMb": 64,
  "timeLimitMs": 1500,
  "title": "A. Halves",
  "tolerance": 1e-6
}
