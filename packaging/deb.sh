#!/bin/sh
# Makes a Debian package of the files that `make deb` has staged. Usage: deb.sh BUILD VERSION
set -eu
umask 022

version=$2
architecture=$(dpkg --print-architecture)
cd "$1/deb"
root=debian/tuner
set -- $root/usr/bin/tuner $root/usr/lib/*/libtuner.so.1
# A build without CUDA has no such folder.
[ ! -d $root/usr/lib/tuner ] || set -- "$@" $root/usr/lib/tuner/*.so
strip --strip-unneeded "$@"
strip --strip-debug $root/usr/lib/*/libtuner.a
gzip -9n $root/usr/share/man/man1/tuner.1

mkdir $root/DEBIAN
: >debian/control # dpkg-shlibdeps insists on one
depends=$(dpkg-shlibdeps -O "$@")
cat >$root/DEBIAN/control <<END
Package: tuner
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-The tuner developers} <${DEBEMAIL:-tuner@localhost}>
Installed-Size: $(du -sk $root/usr | cut -f1)
Depends: ${depends#shlibs:Depends=}, systemd | systemd-standalone-sysusers | systemd-sysusers
Recommends: ocl-icd-libopencl1
Suggests: pocl-opencl-icd
Section: devel
Priority: optional
Description: auto-tuner for GPU launch configurations
 Measures a CUDA or OpenCL kernel's configurations, verifies their results
 and serves the fastest to applications through a small C library. The CUDA
 driver and toolkit are found at run time.
END
install -m 755 /dev/stdin $root/DEBIAN/postinst <<'END'
#!/bin/sh
set -e
[ "$1" != configure ] || systemd-sysusers ${DPKG_ROOT:+--root="$DPKG_ROOT"} tuner.conf
END
echo "activate-noawait ldconfig" >$root/DEBIAN/triggers
echo "libtuner 1 tuner (>= $version)" >$root/DEBIAN/shlibs
(cd $root && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
dpkg-deb --root-owner-group --build $root "../tuner_${version}_$architecture.deb"
