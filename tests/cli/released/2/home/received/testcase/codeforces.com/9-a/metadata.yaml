{
  "externalLink": "https://codeforces.com/contest/9/problem/A",
  "imported": true,
  "interactive": false,
  "memoryLimitMb": 64,
  "timeLimitMs": 1500,
  "title": "A. Halves",
  "tolerance": 1e-6
}
