// What a live client sends the daemon: one Unix datagram for each size, with no reply. It is text in fields that
// each end in a NUL:
//
//   tuner-1                        the protocol's version
//   saxpy                          the kernel
//   cuda:NVIDIA H200 (132 SMs)     the device, in any form that tuner_find takes
//   250                            about how many queries asked since the last such message; at least 1
//   n=5000                         and so on, for each size. A lone size may leave its name out: =5000
#ifndef CORE_REQUEST_H
#define CORE_REQUEST_H

#define REQUEST_PROTOCOL "tuner-1"

enum { REQUEST_MAX_BYTES = 1024 };

#endif
