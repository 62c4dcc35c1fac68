def solution(progresses, speeds):
    days = [(100 - done) // speed for done, speed in zip(progresses, speeds)]
    answer, release = [], -1
    for day in days:
        if day > release:
            answer.append(0)
            release = day
        answer[-1] += 1
    return answer
