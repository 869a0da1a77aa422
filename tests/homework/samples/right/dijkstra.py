import heapq


def dijkstra(graph, source, target):
    distance = {node: float("inf") for node in graph}
    distance[source] = 0
    previous = {}
    heap = [(0, source)]
    while heap:
        so_far, node = heapq.heappop(heap)
        if so_far > distance[node]:
            continue
        for neighbor, weight in graph[node].items():
            if so_far + weight < distance[neighbor]:
                distance[neighbor] = so_far + weight
                previous[neighbor] = node
                heapq.heappush(heap, (so_far + weight, neighbor))
    if target not in previous:
        return float("inf"), []
    path = [target]
    while path[0] != source:
        path.insert(0, previous[path[0]])
    return distance[target], path


roads = {"A": {"B": 4, "C": 1}, "B": {"D": 1}, "C": {"B": 2, "D": 5}, "D": {}}
print(dijkstra(roads, "A", "D"))
