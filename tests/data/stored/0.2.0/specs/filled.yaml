recording: launches/data/fill.capture
sizes: {threads: 65536}
source: filled.cu
params: {block: [8, 256]}
default: {block: 8}
launch: {grid: threads / block, block: block}
args: [{name: y, type: int32, tolerance: exact}, {name: value}]
