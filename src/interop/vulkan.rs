//! Vulkan, used only to make images and semaphores that can be exported.
#![expect(unsafe_code, reason = "calls Vulkan")]

use std::cell::RefCell;
use std::os::fd::{FromRawFd, OwnedFd};
use std::rc::Rc;
use std::sync::LazyLock;

use ash::khr::{external_memory_fd, external_semaphore_fd};
use ash::vk;

use crate::error::{Error, Result};
use crate::media::{Layout, Sample};

const OPAQUE_FD: vk::ExternalMemoryHandleTypeFlags = vk::ExternalMemoryHandleTypeFlags::OPAQUE_FD;

fn failed(error: vk::Result) -> Error {
    Error::system(format!("Vulkan failed: {error:?}"))
}

struct Instance {
    raw: ash::Instance,
    _library: ash::Entry,
}

/// The instance is never destroyed, since NVIDIA's driver would end the EGL display with it, and so the window's
/// context.
static INSTANCE: LazyLock<Result<Instance>> = LazyLock::new(|| {
    // SAFETY: this is the system's Vulkan loader, and every description outlives the call that reads it.
    unsafe {
        let library = ash::Entry::load()
            .map_err(|_| Error::system("the Vulkan loader is not installed (`apt install libvulkan1`)"))?;
        let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_1);
        let description = vk::InstanceCreateInfo::default().application_info(&application);
        Ok(Instance { raw: library.create_instance(&description, None).map_err(failed)?, _library: library })
    }
});

pub struct Allocator {
    device: ash::Device,
    memories: vk::PhysicalDeviceMemoryProperties,
    semaphores: RefCell<Vec<vk::Semaphore>>,
    instance: &'static Instance,
}

impl Allocator {
    pub fn on(uuid: [u8; 16]) -> Result<Rc<Self>> {
        let instance = INSTANCE.as_ref().map_err(Error::clone)?;
        // SAFETY: every description outlives the call that reads it.
        unsafe {
            let is_ours = |physical: &vk::PhysicalDevice| {
                let mut ids = vk::PhysicalDeviceIDProperties::default();
                instance.raw.get_physical_device_properties2(
                    *physical,
                    &mut vk::PhysicalDeviceProperties2::default().push_next(&mut ids),
                );
                ids.device_uuid == uuid
            };
            let physical = instance.raw.enumerate_physical_devices().map_err(failed)?.into_iter().find(is_ours);
            let physical = physical.ok_or_else(|| Error::system("Vulkan does not know this device"))?;
            let queues = [vk::DeviceQueueCreateInfo::default().queue_priorities(&[1.0])];
            let extensions = [external_memory_fd::NAME.as_ptr(), external_semaphore_fd::NAME.as_ptr()];
            let description =
                vk::DeviceCreateInfo::default().queue_create_infos(&queues).enabled_extension_names(&extensions);
            let device = instance.raw.create_device(physical, &description, None).map_err(failed)?;
            Ok(Rc::new(Self {
                device,
                memories: instance.raw.get_physical_device_memory_properties(physical),
                semaphores: RefCell::default(),
                instance,
            }))
        }
    }

    /// Makes a semaphore, and returns a descriptor for each of its two importers.
    pub fn semaphore(&self) -> Result<[OwnedFd; 2]> {
        let kind = vk::ExternalSemaphoreHandleTypeFlags::OPAQUE_FD;
        let mut export = vk::ExportSemaphoreCreateInfo::default().handle_types(kind);
        let functions = external_semaphore_fd::Device::new(&self.instance.raw, &self.device);
        // SAFETY: the descriptions outlive the calls, and the new descriptors are the caller's.
        unsafe {
            let description = vk::SemaphoreCreateInfo::default().push_next(&mut export);
            let semaphore = self.device.create_semaphore(&description, None).map_err(failed)?;
            self.semaphores.borrow_mut().push(semaphore);
            let request = vk::SemaphoreGetFdInfoKHR::default().semaphore(semaphore).handle_type(kind);
            let descriptor = || {
                functions.get_semaphore_fd(&request).map(|descriptor| OwnedFd::from_raw_fd(descriptor)).map_err(failed)
            };
            Ok([descriptor()?, descriptor()?])
        }
    }

    /// An optimally tiled image, with no dedicated allocation.
    pub fn allocate(self: &Rc<Self>, layout: Layout) -> Result<Exported> {
        use vk::ImageUsageFlags as Usage;
        let mut external = vk::ExternalMemoryImageCreateInfo::default().handle_types(OPAQUE_FD);
        let description = vk::ImageCreateInfo::default()
            .push_next(&mut external)
            .image_type(vk::ImageType::TYPE_2D)
            .format(if layout.sample == Sample::U8 {
                vk::Format::R8G8B8A8_UNORM
            } else {
                vk::Format::R32G32B32A32_SFLOAT
            })
            .extent(vk::Extent3D { width: layout.size.width as u32, height: layout.size.height as u32, depth: 1 })
            .mip_levels(1)
            .array_layers(1)
            .samples(vk::SampleCountFlags::TYPE_1)
            .tiling(vk::ImageTiling::OPTIMAL)
            .usage(
                Usage::SAMPLED | Usage::STORAGE | Usage::TRANSFER_SRC | Usage::TRANSFER_DST | Usage::COLOR_ATTACHMENT,
            );
        // SAFETY: every description outlives the call that reads it, and the handles are this device's.
        unsafe {
            let image = self.device.create_image(&description, None).map_err(failed)?;
            let needs = self.device.get_image_memory_requirements(image);
            let mut exported =
                Exported { allocator: self.clone(), image, memory: vk::DeviceMemory::null(), bytes: needs.size };
            let suits = |(index, kind): (usize, &vk::MemoryType)| {
                needs.memory_type_bits >> index & 1 == 1
                    && kind.property_flags.contains(vk::MemoryPropertyFlags::DEVICE_LOCAL)
            };
            let kind = self.memories.memory_types_as_slice().iter().enumerate().position(suits);
            let kind = kind.ok_or_else(|| Error::system("Vulkan has no device memory for the image"))?;
            let mut export = vk::ExportMemoryAllocateInfo::default().handle_types(OPAQUE_FD);
            let allocation = vk::MemoryAllocateInfo::default()
                .allocation_size(needs.size)
                .memory_type_index(kind as u32)
                .push_next(&mut export);
            exported.memory = self.device.allocate_memory(&allocation, None).map_err(failed)?;
            self.device.bind_image_memory(image, exported.memory, 0).map_err(failed)?;
            Ok(exported)
        }
    }
}

impl Drop for Allocator {
    fn drop(&mut self) {
        // SAFETY: each image keeps the allocator alive, and no work was ever submitted.
        unsafe {
            for semaphore in self.semaphores.take() {
                self.device.destroy_semaphore(semaphore, None);
            }
            self.device.destroy_device(None);
        }
    }
}

pub struct Exported {
    allocator: Rc<Allocator>,
    image: vk::Image,
    memory: vk::DeviceMemory,
    pub bytes: u64,
}

impl Exported {
    /// Exports a new descriptor. Each importer needs a separate one.
    pub fn descriptor(&self) -> Result<OwnedFd> {
        let functions = external_memory_fd::Device::new(&self.allocator.instance.raw, &self.allocator.device);
        let request = vk::MemoryGetFdInfoKHR::default().memory(self.memory).handle_type(OPAQUE_FD);
        // SAFETY: the memory was allocated for export, and the new descriptor is the caller's.
        unsafe { functions.get_memory_fd(&request).map(|descriptor| OwnedFd::from_raw_fd(descriptor)) }.map_err(failed)
    }
}

impl Drop for Exported {
    fn drop(&mut self) {
        // SAFETY: this value owns the handles, and Vulkan never used them. Freeing null is allowed.
        unsafe {
            self.allocator.device.destroy_image(self.image, None);
            self.allocator.device.free_memory(self.memory, None);
        }
    }
}
